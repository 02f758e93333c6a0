import { useState } from "react";
import {
  AddEndpointDocument,
  EditEndpointDocument,
  type EndpointSettingsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { isObject } from "../../text/json";
import { JsonField, DollarField, NumberField, Select, TextField } from "../../ui/fields";
import { sameAddress } from "./addresses";
import { headersOf, SecretHeaders } from "./SecretHeaders";

const PURPOSES = [
  { value: "TARGET", label: "A target, which answers rows" },
  { value: "SCORER", label: "A remote scorer, which grades outputs" },
] as const;

/** An empty `headers` keeps the stored ones, and null removes them. */
function fieldsOf(endpoint?: EndpointSettingsFragment) {
  const {
    name = "",
    concurrency = null,
    callPrice = null,
    replyPath = null,
    conditions = [],
  } = endpoint ?? {};
  const body: unknown = endpoint ? endpoint.body : { input: "{{input}}" };
  const url = endpoint?.url ?? "";
  return { name, url, concurrency, callPrice, body, replyPath, conditions, headers: "" as string | null };
}

export function EndpointDialog({ endpoint }: { endpoint?: EndpointSettingsFragment }) {
  const [purpose, setPurpose] = useState(endpoint?.purpose ?? "TARGET");
  const form = useForm("The endpoint", fieldsOf(endpoint), ({ headers, ...changes }, send) =>
    send(EditEndpointDocument, { id: endpoint?.id ?? "", ...changes, ...headersOf(headers) }),
  );
  const { headers, body, replyPath, conditions, ...common } = form.values;
  const [byName, setByName] = useState<unknown>(
    conditions.length ? Object.fromEntries(conditions.map((one) => [one.name, one.values])) : null,
  );
  // A key that cannot read the stored request would be shown blanks in its place.
  const shapesRequest = (useCan("dataset.read_body") || !endpoint) && purpose === "TARGET";
  const moved = !sameAddress(common.url, endpoint?.url ?? "");

  function setConditions(given: unknown) {
    setByName(given);
    const entries = Object.entries(isObject(given) ? given : {});
    form.set({ conditions: entries.map(([name, values]) => ({ name, values })) });
  }

  async function save() {
    if (shapesRequest && byName !== null && !isObject(byName))
      throw new Error("The conditions must be an object, with a key for each.");
    if (endpoint) return form.save();
    const request = shapesRequest && { body, replyPath, conditions };
    await submit("The endpoint", AddEndpointDocument, {
      purpose,
      ...common,
      ...request,
      ...headersOf(headers),
    });
  }

  return (
    <EditDialog
      form={form}
      wide
      title={endpoint ? `Edit “${endpoint.name}”` : "Add an endpoint"}
      submit={endpoint ? "Save" : "Add"}
      onSubmit={save}
    >
      <div className="columns">
        <TextField label="Name" required {...form.bind("name")} />
        <Select
          label="Serves as"
          disabled={endpoint !== undefined}
          options={PURPOSES}
          value={purpose}
          onChange={setPurpose}
        />
      </div>
      <TextField label="URL" required hint="Requests are posted here as JSON." {...form.bind("url")} />
      <SecretHeaders storedNames={endpoint?.headerNames} moved={moved} {...form.bind("headers")} />
      {shapesRequest && (
        <div className="columns">
          <JsonField label="Request body" hint="Its strings are templates." {...form.bind("body")} />
          <JsonField
            label="Conditions"
            placeholder={'{"german": {"locale": "de"}}'}
            hint="Variables for the body, by name. Each row runs 3 times under each."
            value={byName}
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
            value={replyPath ?? ""}
            onChange={(typed) => form.set({ replyPath: typed || null })}
          />
        )}
        <DollarField
          label="Price of a call ($)"
          value={common.callPrice ?? null}
          onChange={(callPrice) => form.set({ callPrice })}
        />
        <NumberField label="Calls at once" min={1} step={1} placeholder="4" {...form.bind("concurrency")} />
      </div>
    </EditDialog>
  );
}
