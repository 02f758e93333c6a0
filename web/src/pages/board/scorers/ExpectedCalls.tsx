import { Plus, X } from "lucide-react";
import { asText, isObject, type JsonObject, jsonOrText, jsonText } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { TextField } from "../../../ui/fields";
import { useListKeys } from "../../../ui/useListKeys";
import { useTypedText } from "../../../ui/useTypedText";
import { NameField } from "../columns/ToolArguments";
import { freeName, listOf, objectOf, renamed } from "../columns/tools";

interface Props<Value = unknown> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Text has quotes only where it would be read as something else. */
const write = (value: unknown) =>
  typeof value === "string" && jsonOrText(value) === value ? value : jsonText(value);

function Value({ value, onChange }: Props) {
  return (
    <TextField
      label="Must be"
      className="mono"
      {...useTypedText(value, onChange, { read: jsonOrText, write })}
    />
  );
}

function Arguments({ value, onChange }: Props<JsonObject>) {
  const names = Object.keys(value);
  const keys = useListKeys(names);
  return (
    <>
      {names.map((name, at) => (
        <div key={keys[at]} className="tool-argument">
          <NameField
            label="Argument"
            value={name}
            taken={names}
            onChange={(to) => onChange(renamed(value, name, to))}
          />
          <Value value={value[name]} onChange={(given) => onChange({ ...value, [name]: given })} />
          <Button
            variant="quiet"
            icon={X}
            label={`Remove the argument ${name}`}
            onClick={() => onChange(renamed(value, name, null))}
          />
        </div>
      ))}
      {names.length > 0 && <p className="note">7 is a number, and "7" is text.</p>}
      <div>
        <Button small icon={Plus} onClick={() => onChange({ ...value, [freeName("argument", names)]: "" })}>
          Check an argument
        </Button>
      </div>
    </>
  );
}

const toolOf = (call: unknown) => asText(isObject(call) ? (call.tool ?? call.name) : call);

/** A trajectory's `tools`. Each is a name, or `{tool, arguments}`. */
export function ExpectedCalls({ value, onChange }: Props) {
  const calls = listOf(value);
  const keys = useListKeys(calls, (one, other) => toolOf(one) === toolOf(other));

  function card(call: unknown, at: number) {
    const [name, given] = [toolOf(call), objectOf(call).arguments];
    const put = (tool: string, wanted: unknown) =>
      onChange(calls.with(at, wanted == null ? tool : { tool, arguments: wanted }));
    return (
      <div key={keys[at]} className="setting-card stack tight" role="group" aria-label={`Call ${at + 1}`}>
        <div className="tool-argument whole">
          <TextField
            label={`Tool ${at + 1}`}
            className="mono"
            autoCapitalize="off"
            required
            value={name}
            onChange={(typed) => put(typed, given)}
          />
          <Button
            variant="quiet"
            icon={X}
            label={`Remove call ${at + 1}`}
            onClick={() => onChange(calls.length > 1 ? calls.toSpliced(at, 1) : null)}
          />
        </div>
        {given == null || isObject(given) ? (
          <Arguments
            value={objectOf(given)}
            onChange={(wanted) => put(name, Object.keys(wanted).length ? wanted : null)}
          />
        ) : (
          <Value value={given} onChange={(wanted) => put(name, wanted)} />
        )}
      </div>
    );
  }

  return (
    <div className="stack tight">
      {calls.map(card)}
      <p className="note">
        {Array.isArray(value) && !calls.length
          ? "No call is expected."
          : "Names and values are templates. Without any call here, the expected output lists them."}
      </p>
      <div>
        <Button small icon={Plus} onClick={() => onChange([...calls, "tool"])}>
          Expect a call
        </Button>
      </div>
    </div>
  );
}
