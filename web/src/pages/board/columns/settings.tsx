/** The parts of a column's form, other than its model and messages. Each edits one JSON value. */

import { asText, isObject, type JsonObject, numberOf } from "../../../text/json";
import { JsonField, NumberField, Select, TextField } from "../../../ui/fields";

interface Props {
  value: unknown;
  onChange: (value: unknown) => void;
}

function withoutNulls(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null));
}

export function Parameters({ value, onChange }: Props) {
  const { temperature, max_tokens, ...others } = isObject(value) ? value : {};
  const write = (changes: JsonObject, rest = others) =>
    onChange({ ...withoutNulls({ temperature, max_tokens, ...changes }), ...rest });
  return (
    <>
      <div className="columns">
        <NumberField
          label="Temperature"
          placeholder="The model's own"
          min={0}
          max={2}
          step={0.1}
          value={numberOf(temperature)}
          onChange={(given) => write({ temperature: given })}
        />
        <NumberField
          label="Max tokens"
          placeholder="Automatic"
          min={1}
          step={1}
          value={numberOf(max_tokens)}
          onChange={(given) => write({ max_tokens: given })}
        />
      </div>
      <JsonField
        label="Other parameters"
        rows={2}
        placeholder='{"top_p": 0.9, "seed": 1}'
        objectOnly
        value={Object.keys(others).length ? others : null}
        onChange={(given) => write({}, isObject(given) ? given : {})}
      />
    </>
  );
}

const FORMATS = [
  { value: "text", label: "Text", start: null },
  { value: "json_object", label: "Any JSON object", start: { type: "json_object" } },
  {
    value: "json_schema",
    label: "JSON that fits a schema",
    start: {
      type: "json_schema",
      json_schema: {
        name: "answer",
        schema: { type: "object", properties: { answer: { type: "string" } }, required: ["answer"] },
      },
    },
  },
];

export function ResponseFormat({ value, onChange }: Props) {
  const format = isObject(value) ? value : {};
  const type = asText(format.type) || "text";
  return (
    <>
      <Select
        label="Response format"
        options={FORMATS}
        value={type}
        onChange={(chosen) => onChange(FORMATS.find((one) => one.value === chosen)?.start)}
      />
      {type === "json_schema" && (
        <JsonField
          label="Name and schema"
          rows={12}
          value={format.json_schema}
          onChange={(schema) => onChange({ ...format, json_schema: schema })}
        />
      )}
    </>
  );
}

const EXTRACTS = [
  { value: "", label: "The whole output", field: "", start: "" },
  { value: "json", label: "A field of its JSON", field: "Path", start: "answer" },
  { value: "regex", label: "A pattern's match", field: "Pattern", start: "Answer: (.*)" },
];

const MATCHES = [
  { value: "first", label: "The first" },
  { value: "last", label: "The last" },
];

export function Extract({ value, onChange }: Props) {
  const given = isObject(value) ? value : {};
  const way = EXTRACTS.find((one) => one.value in given);
  const start = (name: string) => EXTRACTS.find((one) => one.value === name)?.start;
  return (
    <div className="columns">
      <Select
        label="Scorers read"
        options={EXTRACTS}
        value={way?.value ?? ""}
        onChange={(chosen) => onChange(chosen ? { [chosen]: start(chosen) } : null)}
      />
      {way && (
        <TextField
          label={way.field}
          className="mono"
          value={asText(given[way.value])}
          onChange={(typed) => onChange({ ...given, [way.value]: typed })}
        />
      )}
      {way?.value === "regex" && (
        <Select
          label="Which match"
          options={MATCHES}
          value={asText(given.pick ?? "first")}
          onChange={(pick) => onChange({ ...given, pick })}
        />
      )}
    </div>
  );
}
