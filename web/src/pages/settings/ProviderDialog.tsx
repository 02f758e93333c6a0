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
import { Checkbox, Select, TextArea, TextField } from "../../ui/fields";
import { sameAddress } from "./addresses";
import { Choices } from "./Choices";
import { ModelsDialog } from "./ModelsDialog";
import { PaceFields, paceOf } from "./PaceFields";
import { headersOf, SecretHeaders } from "./SecretHeaders";

const KINDS: Record<string, string> = {
  openai: "OpenAI, or a compatible server",
  responses: "OpenAI’s Responses API",
  anthropic: "Anthropic",
  gemini: "Gemini",
  azure: "Azure OpenAI",
  bedrock: "Amazon Bedrock",
  vertex: "Google Vertex AI",
  local: "Local, on this server’s CPU",
};

const CLOUD_KEYS: Record<string, string> = {
  azure: "The resource’s key, or an Entra ID token.",
  bedrock: "A Bedrock API key, or an access key as ID:SECRET.",
  vertex: "A service account’s JSON key, an access token or an API key.",
};

/** An empty `apiKey` or `headers` keeps what is stored, and null removes it. */
function fieldsOf(provider?: ProviderSettingsFragment) {
  const { name = "", baseUrl = null, roles = null } = provider ?? {};
  const { region = null, project = null, caCertificate = null } = provider ?? {};
  const secrets = { apiKey: "" as string | null, headers: "" as string | null };
  return { name, baseUrl, region, project, caCertificate, ...paceOf(provider), roles, ...secrets };
}

export function ProviderDialog({ provider }: { provider?: ProviderSettingsFragment }) {
  const known = useData(ProviderOptionsDocument, { listable: useCan("playground.list") }).data;
  const [kind, setKind] = useState(provider?.kind ?? "openai");
  const form = useForm("The provider", fieldsOf(provider), ({ headers, ...changes }, send) =>
    send(EditProviderDocument, {
      id: provider?.id ?? "",
      ...changes,
      ...headersOf(headers),
      ...(changes.name?.trim() === "" && { name: kind }),
    }),
  );
  const { name, baseUrl, region, project, caCertificate, apiKey, headers, roles } = form.values;
  const remote = kind !== "local";
  const { defaultBaseUrl, exampleRegion, hasProjects } =
    known?.providerKinds?.find((one) => one.kind === kind) ?? {};
  const usualUrl = provider?.defaultBaseUrl ?? defaultBaseUrl ?? "";
  const trustsAnother = caCertificate !== null && caCertificate !== provider?.caCertificate;
  const moved = trustsAnother || !sameAddress(baseUrl ?? usualUrl, provider?.baseUrl ?? "");
  // The vendor's own URL follows the region, so the present region's is not shown as if it had been typed.
  const followsRegion = exampleRegion && baseUrl === usualUrl;
  const keyHint = !provider?.hasKey
    ? kind in CLOUD_KEYS
      ? `${CLOUD_KEYS[kind]} Without one, the server’s own identity is used if its operator allows that.`
      : "Leave it empty for a server that needs none."
    : moved
      ? "A key goes only to the address and certificate that it was given for, so enter it again."
      : "Leave it empty to keep the present one.";

  async function add() {
    const { provider: added } = await submit("The provider", AddProviderDocument, {
      ...{ kind, name: name.trim() || kind, ...paceOf(form.values), roles },
      ...(remote && { baseUrl, caCertificate, apiKey: apiKey === "" ? null : apiKey, ...headersOf(headers) }),
      ...(exampleRegion && { region }),
      ...(hasProjects && { project }),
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
          {exampleRegion && (
            <TextField
              label="Region"
              hint={`Such as ${exampleRegion}. Leave it empty for the server’s default.`}
              value={region ?? ""}
              onChange={(typed) => form.set({ region: typed.trim() || null })}
            />
          )}
          {hasProjects && (
            <TextField
              label="Project"
              hint="Its id. Leave it empty for the one that the credentials belong to."
              value={project ?? ""}
              onChange={(typed) => form.set({ project: typed.trim() || null })}
            />
          )}
          <TextField
            label="Base URL"
            hint={kind === "azure" ? "The resource’s endpoint." : "Leave it empty for the vendor’s own."}
            placeholder={kind === "azure" ? "https://NAME.openai.azure.com" : exampleRegion ? "" : usualUrl}
            value={followsRegion ? "" : (baseUrl ?? "")}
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
          <details open={!!provider?.headerNames?.length || !!provider?.caCertificate}>
            <summary>Behind a gateway</summary>
            <div className="stack">
              <SecretHeaders storedNames={provider?.headerNames} moved={moved} {...form.bind("headers")} />
              <TextArea
                label="Certificate authority"
                className="mono"
                rows={2}
                spellCheck={false}
                placeholder="-----BEGIN CERTIFICATE-----"
                hint="In PEM, if your company signs the gateway’s certificate itself."
                value={caCertificate ?? ""}
                onChange={(typed) => form.set({ caCertificate: typed || null })}
              />
            </div>
          </details>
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
