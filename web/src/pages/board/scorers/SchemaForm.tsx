import { useState } from "react";
import { EndpointPicker } from "../../../parts/EndpointPicker";
import { FunctionPicker } from "../../../parts/FunctionPicker";
import { ModelPicker, type InheritedModel } from "../../../parts/ModelPicker";
import { words } from "../../../text/format";
import { asText, type JsonObject, jsonText, numberOf } from "../../../text/json";
import { Checkbox, JsonField, NumberField, Select, TextArea, TextField } from "../../../ui/fields";
import { useTypedText } from "../../../ui/useTypedText";
import { ExpectedCalls } from "./ExpectedCalls";

interface Property {
  title?: string;
  description?: string;
  type?: string;
  format?: string;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  items?: { anyOf?: unknown[] };
}

/** The flat JSON Schema that the server gives for a scorer kind, or for a column kind's options. */
export interface ConfigSchema {
  properties: Record<string, Property>;
  required?: string[];
}

interface ControlProps {
  name: string;
  property: Property;
  required: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
}

const LINES = {
  read: (text: string) => (text.trim() ? text.split("\n").filter((line) => line.trim()) : null),
  write: (value: unknown) => (Array.isArray(value) ? value.map((item) => asText(item)).join("\n") : ""),
};

function Lines({
  value,
  onChange,
  ...labels
}: { label: string; hint: string } & Pick<ControlProps, "value" | "onChange">) {
  return <TextArea {...labels} rows={2} {...useTypedText(value, onChange, LINES)} />;
}

function Control({ name, property, required, value, onChange }: ControlProps) {
  const { type, format, enum: choices, description: hint = "" } = property;
  const labels = { label: property.title ?? words(name), hint };
  const common = { ...labels, required, placeholder: asText(property.default) };
  const text = { ...common, value: asText(value), onChange: (typed: string) => onChange(typed || null) };

  if (format === "endpoint")
    return <EndpointPicker purpose="SCORER" value={text.value} onChange={onChange} />;
  if (format === "column-function" || format === "scorer-function") {
    const role = format === "column-function" ? "COLUMN" : "SCORER";
    return <FunctionPicker role={role} value={text.value} onChange={onChange} />;
  }
  if (choices) {
    const options = choices.map((choice) => ({ value: choice, label: words(choice) }));
    const unset = property.default === undefined ? [{ value: "", label: "Not set" }] : [];
    return (
      <Select
        {...labels}
        options={[...unset, ...options]}
        value={asText(value ?? property.default)}
        onChange={text.onChange}
      />
    );
  }
  switch (type) {
    case "boolean":
      return <Checkbox {...labels} value={(value ?? property.default) === true} onChange={onChange} />;
    case "integer":
    case "number": {
      const bounds = { min: property.minimum, max: property.maximum, step: type === "integer" ? 1 : "any" };
      return <NumberField {...common} {...bounds} value={numberOf(value)} onChange={onChange} />;
    }
    case "array":
      // Only a trajectory's list has items of two types.
      if (property.items?.anyOf) return <ExpectedCalls {...{ value, onChange }} />;
      return <Lines label={labels.label} hint={`${hint} One a line.`} {...{ value, onChange }} />;
    case "string":
      return format === "textarea" ? <TextArea {...text} /> : <TextField {...text} />;
    default:
      return (
        <JsonField
          {...common}
          placeholder={property.default === undefined ? undefined : jsonText(property.default)}
          rows={format === "textarea" ? 8 : 2}
          value={value}
          onChange={onChange}
        />
      );
  }
}

interface Props {
  schema: ConfigSchema;
  value: JsonObject;
  onChange: (value: JsonObject) => void;
  inherited?: InheritedModel;
  /** A schema lists what is particular to its kind first. The rest is folded away. */
  shownAtFirst?: number;
}

/** A form for a kind's settings. A field that is left empty is left out, and takes its default. */
export function SchemaForm({ schema, value, onChange, inherited, shownAtFirst = 3 }: Props) {
  // The scorer's dialog picks the rule, which also gives its name and its judge.
  const properties = Object.entries(schema.properties).filter(([, { format }]) => format !== "rule");
  const plain = properties.filter(([, { format }]) => format !== "provider" && format !== "model");
  const rest = plain.slice(shownAtFirst);
  const [restInUse] = useState(rest.some(([name]) => name in value));
  const write = (changes: JsonObject) =>
    onChange(Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([, item]) => item != null)));

  const control = ([name, property]: [string, Property]) => (
    <Control
      key={name}
      {...{ name, property }}
      required={schema.required?.includes(name) ?? false}
      value={value[name]}
      onChange={(item) => write({ [name]: item })}
    />
  );

  return (
    <>
      {plain.slice(0, 1).map(control)}
      {plain.length < properties.length && (
        <ModelPicker
          inherited={inherited}
          value={{ providerId: asText(value.provider) || null, model: asText(value.model) || null }}
          onChange={({ providerId, model }) => write({ provider: providerId, model })}
        />
      )}
      {plain.slice(1, shownAtFirst).map(control)}
      {rest.length > 0 && (
        <details open={restInUse}>
          <summary>More options</summary>
          <div className="stack">{rest.map(control)}</div>
        </details>
      )}
    </>
  );
}
