import { useState } from "react";
import {
  AddProviderDocument,
  EditProviderDocument,
  ProviderOptionsDocument,
  type ProviderSettingsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { openDialog } from "../../ui/Dialog";
import { Checkbox, Select, TextField } from "../../ui/fields";
import { sameAddress } from "./addresses";
import { Choices } from "./Choices";
import { ModelsDialog } from "./ModelsDialog";
import { PaceFields, paceOf } from "./PaceFields";

const KINDS: Record<string, string> = {
  openai: "OpenAI, or a compatible server",
  responses: "OpenAI’s Responses API",
  anthropic: "Anthropic",
  gemini: "Gemini",
  local: "Local, on this server’s CPU",
};

/** An empty `apiKey` keeps the stored one, and null removes it. */
function fieldsOf(provider?: ProviderSettingsFragment) {
  const { name = "", baseUrl = null, roles = null } = provider ?? {};
  return { name, baseUrl, ...paceOf(provider), roles, apiKey: "" as string | null };
}

export function ProviderDialog({ provider }: { provider?: ProviderSettingsFragment }) {
  const known = useData(ProviderOptionsDocument, { listable: useCan("playground.list") }).data;
  const [kind, setKind] = useState(provider?.kind ?? "openai");
  const form = useForm("The provider", fieldsOf(provider), (changes, send) =>
    send(EditProviderDocument, {
      id: provider?.id ?? "",
      ...changes,
      ...(changes.name?.trim() === "" && { name: kind }),
    }),
  );
  const { name, baseUrl, apiKey, roles } = form.values;
  const remote = kind !== "local";
  const usualUrl = known?.providerKinds?.find((one) => one.kind === kind)?.defaultBaseUrl ?? "";
  const moved = !sameAddress(baseUrl ?? usualUrl, provider?.baseUrl ?? "");
  const keyHint = !provider?.hasKey
    ? "Leave it empty for a server that needs none."
    : moved
      ? "A key goes only to the address that it was given for, so enter it again."
      : "Leave it empty to keep the present one.";

  async function add() {
    const { provider: added } = await submit("The provider", AddProviderDocument, {
      ...{ kind, name: name.trim() || kind, ...paceOf(form.values), roles },
      ...(remote && { baseUrl, apiKey: apiKey === "" ? null : apiKey }),
    });
    if (added) openDialog(<ModelsDialog initial={added} listsAtOnce={remote} />);
  }

  return (
    <EditDialog
      form={form}
      title={provider ? `Edit “${provider.name}”` : "Add a provider"}
      submit={provider ? "Save" : "Add and choose models"}
      onSubmit={provider ? form.save : add}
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
      <TextField label="Name" placeholder={kind} {...form.bind("name")} />
      {remote && (
        <>
          <TextField
            label="Base URL"
            hint="Leave it empty for the vendor’s own."
            placeholder={usualUrl}
            value={baseUrl ?? ""}
            onChange={(typed) => form.set({ baseUrl: typed.trim() || null })}
          />
          <TextField
            label="API key"
            type="password"
            autoComplete="new-password"
            hint={keyHint}
            required={moved && provider?.hasKey}
            disabled={apiKey === null}
            value={apiKey ?? ""}
            onChange={(apiKey) => form.set({ apiKey })}
          />
          {provider?.hasKey && (
            <Checkbox
              label="Remove the key"
              value={apiKey === null}
              onChange={(drop) => form.set({ apiKey: drop ? null : "" })}
            />
          )}
        </>
      )}
      <PaceFields stored={paceOf(provider)} values={form.values} set={form.set} remote={remote} />
      <Checkbox
        label="Only some roles may use it"
        value={roles !== null}
        onChange={(some) => form.set({ roles: some ? [] : null })}
      />
      {roles && (
        <Choices
          label="Roles beside admin"
          options={known?.roles.filter(({ name }) => name !== "admin") ?? []}
          value={roles}
          onChange={(roles) => form.set({ roles })}
        />
      )}
    </EditDialog>
  );
}
