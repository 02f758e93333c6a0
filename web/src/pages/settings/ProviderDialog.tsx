import { useState } from "react";
import { mutate } from "../../api/client";
import {
  AddProviderDocument,
  EditProviderDocument,
  ProviderOptionsDocument,
  type ProviderSettingsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { Checkbox, NumberField, Select, TextField } from "../../ui/fields";
import { sameAddress } from "./addresses";
import { Choices } from "./Choices";
import { ModelsDialog } from "./ModelsDialog";

const KINDS: Record<string, string> = {
  openai: "OpenAI, or a compatible server",
  anthropic: "Anthropic",
  gemini: "Gemini",
  local: "Local, on this server’s CPU",
};

export function ProviderDialog({ provider }: { provider?: ProviderSettingsFragment }) {
  const known = useData(ProviderOptionsDocument, { listable: useCan("playground.list") }).data;
  const [kind, setKind] = useState(provider?.kind ?? "openai");
  const [name, setName] = useState(provider?.name ?? "");
  const [baseUrl, setBaseUrl] = useState(provider?.baseUrl ?? "");
  const [apiKey, setApiKey] = useState("");
  const [dropKey, setDropKey] = useState(false);
  const [concurrency, setConcurrency] = useState(provider?.concurrency ?? null);
  const [roles, setRoles] = useState(provider?.roles ?? null);
  const remote = kind !== "local";
  const usualUrl = known?.providerKinds?.find((one) => one.kind === kind)?.defaultBaseUrl ?? "";
  const moved = !sameAddress(baseUrl.trim() || usualUrl, provider?.baseUrl ?? "");
  const keyHint = !provider?.hasKey
    ? "Leave it empty for a server that needs none."
    : moved
      ? "A key goes only to the address that it was given for, so enter it again."
      : "Leave it empty to keep the present one.";

  async function save() {
    const fields = {
      name: name.trim() || kind,
      concurrency,
      roles,
      ...(remote && baseUrl.trim() !== (provider?.baseUrl ?? "") && { baseUrl: baseUrl.trim() || null }),
      ...(remote && (apiKey || dropKey) && { apiKey: dropKey ? null : apiKey }),
    };
    if (provider) return mutate(EditProviderDocument, { input: { id: provider.id, ...fields } });
    const { provider: added } = await mutate(AddProviderDocument, { input: { kind, ...fields } });
    if (added) openDialog(<ModelsDialog initial={added} listsAtOnce={remote} />);
  }

  return (
    <FormDialog
      title={provider ? `Edit “${provider.name}”` : "Add a provider"}
      submit={provider ? "Save" : "Add and choose models"}
      onSubmit={save}
    >
      <Select
        label="Kind"
        disabled={provider !== undefined}
        value={kind}
        onChange={setKind}
        options={(known?.providerKinds?.map(({ kind }) => kind) ?? Object.keys(KINDS)).map((kind) => ({
          value: kind,
          label: KINDS[kind] ?? kind,
          disabled: kind === "local" && !known?.viewer.serverAdmin,
        }))}
      />
      <TextField label="Name" placeholder={kind} value={name} onChange={setName} />
      {remote && (
        <>
          <TextField
            label="Base URL"
            hint="Leave it empty for the vendor’s own."
            placeholder={usualUrl}
            value={baseUrl}
            onChange={setBaseUrl}
          />
          <TextField
            label="API key"
            type="password"
            autoComplete="new-password"
            hint={keyHint}
            required={moved && provider?.hasKey}
            disabled={dropKey}
            value={apiKey}
            onChange={setApiKey}
          />
          {provider?.hasKey && <Checkbox label="Remove the key" value={dropKey} onChange={setDropKey} />}
        </>
      )}
      <NumberField
        label="Calls at once"
        hint="Over all runs and workers."
        min={1}
        step={1}
        placeholder={remote ? "8" : "1"}
        value={concurrency}
        onChange={setConcurrency}
      />
      <Checkbox
        label="Only some roles may use it"
        value={roles !== null}
        onChange={(some) => setRoles(some ? [] : null)}
      />
      {roles && (
        <Choices
          label="Roles beside admin"
          options={known?.roles.filter(({ name }) => name !== "admin") ?? []}
          value={roles}
          onChange={setRoles}
        />
      )}
    </FormDialog>
  );
}
