import { Plus, X } from "lucide-react";
import { useState } from "react";
import { useFieldFault } from "../../../edits/useUnsaved";
import { asText, type JsonObject } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { useListKeys } from "../../../ui/useListKeys";
import { freeName, listOf, objectOf, withArgumentRenamed } from "./tools";

const TYPES = { string: "Text", number: "Number", integer: "Whole number", boolean: "Yes or no" };
const OPTIONS = Object.entries({ ...TYPES, array: "List", object: "Object" }).map(([value, label]) => ({
  value,
  label,
}));

interface NameProps {
  label: string;
  value: string;
  taken: readonly string[];
  onChange: (name: string) => void;
}

/** A name is a key. One that is taken is not reported, since it would replace its namesake on the way. */
export function NameField({ label, value, taken, onChange }: NameProps) {
  const [refused, setRefused] = useState<{ text: string; over: string; fault: string }>();
  const held = refused?.over === value ? refused : undefined;
  const discard = () => setRefused(undefined);
  useFieldFault(label, held && { text: () => held.text, failure: held.fault, shownInPlace: true, discard });

  function type(text: string) {
    const fault = !/^[\w-]{1,64}$/.test(text)
      ? "Use 1 to 64 letters, digits, `_` or `-`."
      : text !== value && taken.includes(text) && "Another has this name.";
    setRefused(fault ? { text, over: value, fault } : undefined);
    if (!fault) onChange(text);
  }

  return (
    <TextField
      label={label}
      className="mono"
      autoCapitalize="off"
      value={held?.text ?? value}
      error={held?.fault}
      onChange={type}
    />
  );
}

interface Props {
  /** The tool's `parameters`, a JSON Schema. */
  schema: JsonObject;
  onChange: (schema: JsonObject) => void;
}

export function ToolArguments({ schema, onChange }: Props) {
  const [properties, required] = [objectOf(schema.properties), listOf(schema.required)];
  const names = Object.keys(properties);
  const keys = useListKeys(names);
  const put = (name: string, property: JsonObject, needed = required) =>
    onChange({
      type: "object",
      ...schema,
      properties: { ...properties, [name]: property },
      required: needed,
    });

  function add() {
    const name = freeName("argument", names);
    put(name, { type: "string" }, [...required, name]);
  }

  function argument(name: string, at: number) {
    const property = objectOf(properties[name]);
    const type = asText(property.type);
    const known = OPTIONS.some(({ value }) => value === type);
    // OpenAI and Gemini refuse a list that does not say what it holds.
    const retype = (chosen: string) => {
      const items = chosen === "array" ? (property.items ?? { type: "string" }) : undefined;
      put(name, { ...property, type: chosen, items });
    };
    const others = required.filter((one) => one !== name);
    return (
      <div key={keys[at]} className="stack tight" role="group" aria-label={`Argument ${at + 1}`}>
        <div className="tool-argument">
          <NameField
            label="Argument"
            value={name}
            taken={names}
            onChange={(to) => onChange(withArgumentRenamed(schema, name, to))}
          />
          <Select
            label="Type"
            options={known ? OPTIONS : [{ value: type, label: "As in the JSON", disabled: true }, ...OPTIONS]}
            value={type}
            onChange={retype}
          />
          <Button
            variant="quiet"
            icon={X}
            label={`Remove the argument ${name}`}
            onClick={() => onChange(withArgumentRenamed(schema, name, null))}
          />
        </div>
        <TextField
          label="Meaning"
          value={asText(property.description)}
          onChange={(typed) => put(name, { ...property, description: typed || undefined })}
        />
        <Checkbox
          label="Required"
          value={required.includes(name)}
          onChange={(needed) => put(name, property, needed ? [...others, name] : others)}
        />
      </div>
    );
  }

  return (
    <>
      {names.map(argument)}
      <div>
        <Button small icon={Plus} onClick={add}>
          Add an argument
        </Button>
      </div>
    </>
  );
}
