import { useState } from "react";
import { mutate } from "../../api/client";
import {
  AddEndpointDocument,
  EditEndpointDocument,
  type EndpointSettingsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { isObject } from "../../text/json";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, JsonField, NumberField, Select, TextArea, TextField } from "../../ui/fields";
import { sameAddress } from "./addresses";

const PURPOSES = [
  { value: "TARGET", label: "A target, which answers rows" },
  { value: "SCORER", label: "A remote scorer, which grades outputs" },
] as const;

function readHeaders(text: string) {
  return text.split("\n").flatMap((line, at) => {
    const colon = line.indexOf(":");
    if (!line.trim()) return [];
    if (colon < 1) throw new Error(`Line ${at + 1} of the headers must read \`Name: value\`.`);
    return { name: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
  });
}

function readConditions(given: unknown) {
  if (given !== null && !isObject(given))
    throw new Error("The conditions must be an object, with a key for each.");
  return Object.entries(given ?? {}).map(([name, values]) => ({ name, values }));
}

export function EndpointDialog({ endpoint }: { endpoint?: EndpointSettingsFragment }) {
  const [purpose, setPurpose] = useState(endpoint?.purpose ?? "TARGET");
  const [name, setName] = useState(endpoint?.name ?? "");
  const [url, setUrl] = useState(endpoint?.url ?? "");
  const [headers, setHeaders] = useState("");
  const [dropHeaders, setDropHeaders] = useState(false);
  const [concurrency, setConcurrency] = useState(endpoint?.concurrency ?? null);
  const [price, setPrice] = useState(endpoint?.callPrice ?? "");
  const [body, setBody] = useState<unknown>(endpoint?.body ?? { input: "{{input}}" });
  const [replyPath, setReplyPath] = useState(endpoint?.replyPath ?? "");
  const [conditions, setConditions] = useState<unknown>(
    endpoint?.conditions.length
      ? Object.fromEntries(endpoint.conditions.map((one) => [one.name, one.values]))
      : null,
  );
  // A key that cannot read the stored request must not overwrite it with the blanks that it was shown.
  const shapesRequest = (useCan("dataset.read_body") || !endpoint) && purpose === "TARGET";
  const stored = endpoint?.headerNames?.join(", ");
  const moved = !sameAddress(url, endpoint?.url ?? "");
  const headersHint = !stored
    ? "One on each line. They are stored encrypted, and never shown again."
    : !moved
      ? `Leave it empty to keep ${stored}.`
      : `Headers go only to the address that they were given for, so enter ${stored} again.`;

  async function save() {
    const fields = {
      name,
      url,
      concurrency,
      callPrice: price || null,
      ...((headers.trim() || dropHeaders) && { headers: dropHeaders ? [] : readHeaders(headers) }),
      ...(shapesRequest && { body, replyPath, conditions: readConditions(conditions) }),
    };
    if (endpoint) await mutate(EditEndpointDocument, { input: { id: endpoint.id, ...fields } });
    else await mutate(AddEndpointDocument, { input: { purpose, ...fields } });
  }

  return (
    <FormDialog
      wide
      title={endpoint ? `Edit “${endpoint.name}”` : "Add an endpoint"}
      submit={endpoint ? "Save" : "Add"}
      onSubmit={save}
    >
      <div className="columns">
        <TextField label="Name" required value={name} onChange={setName} />
        <Select
          label="Serves as"
          disabled={endpoint !== undefined}
          options={PURPOSES}
          value={purpose}
          onChange={setPurpose}
        />
      </div>
      <TextField
        label="URL"
        required
        hint="Requests are posted here as JSON."
        value={url}
        onChange={setUrl}
      />
      <TextArea
        label="Secret headers"
        className="mono"
        rows={2}
        spellCheck={false}
        placeholder="Authorization: Bearer …"
        hint={headersHint}
        required={moved && !!stored}
        disabled={dropHeaders}
        value={headers}
        onChange={setHeaders}
      />
      {stored && <Checkbox label="Remove the headers" value={dropHeaders} onChange={setDropHeaders} />}
      {shapesRequest && (
        <div className="columns">
          <JsonField label="Request body" hint="Its strings are templates." value={body} onChange={setBody} />
          <JsonField
            label="Conditions"
            placeholder={'{"german": {"locale": "de"}}'}
            hint="Variables for the body, by name. Each row runs 3 times under each."
            value={conditions}
            onChange={setConditions}
          />
        </div>
      )}
      <div className="columns">
        {shapesRequest && (
          <TextField
            label="Path of the reply"
            placeholder="choices.0.text"
            hint="Empty takes the whole answer."
            value={replyPath}
            onChange={setReplyPath}
          />
        )}
        <TextField
          label="Price of a call ($)"
          type="number"
          min={0}
          step="any"
          value={price}
          onChange={setPrice}
        />
        <NumberField
          label="Calls at once"
          min={1}
          step={1}
          placeholder="4"
          value={concurrency}
          onChange={setConcurrency}
        />
      </div>
    </FormDialog>
  );
}
