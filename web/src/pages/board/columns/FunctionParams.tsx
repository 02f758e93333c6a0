import { useFunctions } from "../../../parts/FunctionPicker";
import { asText, isObject, type JsonObject, numberOf } from "../../../text/json";
import { JsonField } from "../../../ui/fields";
import { Section } from "../../../ui/Page";
import { SchemaForm } from "../scorers/SchemaForm";

interface Props {
  /** The function's. */
  name: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** The name of the function that a column calls. */
export function functionOf({ options }: { options?: unknown }): string {
  return isObject(options) ? asText(options.function) : "";
}

const isLong = (value: unknown) => typeof value === "string" && (value.length > 60 || value.includes("\n"));

/** A field for each parameter that the function has a default for, and JSON for any other. */
export function FunctionParams({ name, value, onChange }: Props) {
  const { chosen } = useFunctions("COLUMN", name);
  const given = isObject(value) ? value : {};
  const defaults = isObject(chosen?.params) ? chosen.params : {};
  if (!name || (chosen && !chosen.arguments.includes("params") && !Object.keys(given).length)) return null;

  const part = (declared: boolean): JsonObject =>
    Object.fromEntries(Object.entries(given).filter(([key]) => Object.hasOwn(defaults, key) === declared));
  const others = part(false);
  const properties = Object.entries(defaults).map(
    ([key, fallback]) =>
      [
        key,
        {
          title: key,
          type: numberOf(fallback) === null ? typeof fallback : "number",
          default: fallback,
          format: isLong(fallback) ? "textarea" : undefined,
        },
      ] as const,
  );
  return (
    <Section title="Parameters">
      <SchemaForm
        schema={{ properties: Object.fromEntries(properties) }}
        value={given}
        onChange={onChange}
        shownAtFirst={properties.length}
      />
      <JsonField
        label={properties.length ? "Other parameters" : "As JSON"}
        rows={2}
        placeholder='{"name": "value"}'
        objectOnly
        value={Object.keys(others).length ? others : null}
        onChange={(typed) => onChange({ ...part(true), ...(isObject(typed) ? typed : {}) })}
      />
    </Section>
  );
}
