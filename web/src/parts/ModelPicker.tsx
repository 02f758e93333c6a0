import { useState } from "react";
import { ModelChoicesDocument, type ModelChoicesQuery, UnlistedProviderDocument } from "../api/generated";
import { useData } from "../api/useData";
import { Select, TextField } from "../ui/fields";

/** Null stands for the default provider, or the provider's default model. */
export interface ModelChoice {
  providerId: string | null;
  model: string | null;
}

export type ProviderChoice = ModelChoicesQuery["providers"][number];

// No model's name holds a line break.
const OTHER = "\n";

export function providerOf(providers: ProviderChoice[], idOrName: string | null): ProviderChoice | undefined {
  return providers.find((one) => (idOrName === null ? one.isDefault : [one.id, one.name].includes(idOrName)));
}

/** Adds the provider with this id to the organization's, which leave out those that a board file declares. */
export function useProvidersWith(
  listed: ProviderChoice[] | undefined,
  id: string | null,
): ProviderChoice[] | undefined {
  const unlisted = listed && id !== null && !providerOf(listed, id) ? { id } : null;
  const { data } = useData(UnlistedProviderDocument, unlisted);
  if (!listed || !unlisted) return listed;
  return data && (data.provider ? [...listed, data.provider] : listed);
}

interface Props {
  value: ModelChoice;
  onChange: (value: ModelChoice) => void;
}

export function ModelPicker({ value, onChange }: Props) {
  const providers = useProvidersWith(useData(ModelChoicesDocument, {}).data?.providers, value.providerId);
  const [typing, setTyping] = useState(false);
  const provider = providerOf(providers ?? [], value.providerId);
  const standard = providerOf(providers ?? [], null);
  const models = provider?.models ?? [];
  const unlisted = value.model !== null && !models.some(({ name }) => name === value.model);
  const typed = typing || (unlisted && provider !== undefined);
  const missing = value.providerId !== null && !provider;

  const providerOptions = [
    { value: "", label: standard ? `Default (${standard.name})` : "Default" },
    ...(providers ?? []).map(({ id, name, usable }) => ({ value: id, label: name, disabled: !usable })),
    ...(missing
      ? [{ value: value.providerId ?? "", label: providers ? "Deleted provider" : "…", disabled: true }]
      : []),
  ];
  const modelOptions = [
    { value: "", label: provider?.defaultModel ? `Default (${provider.defaultModel})` : "Choose a model" },
    ...models.map(({ name, enabled }) => ({
      value: name,
      label: enabled ? name : `${name} (disabled)`,
      disabled: !enabled,
    })),
    { value: OTHER, label: "Another model…", disabled: provider?.allModelsEnabled === false },
  ];

  return (
    <div className="stack">
      <div className="columns">
        <Select
          label="Provider"
          options={providerOptions}
          value={value.providerId === null ? "" : (provider?.id ?? value.providerId)}
          onChange={(id) => {
            setTyping(false);
            onChange({ providerId: id || null, model: null });
          }}
        />
        <Select
          label="Model"
          options={modelOptions}
          value={typed ? OTHER : (value.model ?? "")}
          onChange={(model) => {
            setTyping(model === OTHER);
            if (model !== OTHER) onChange({ ...value, model: model || null });
          }}
        />
      </div>
      {typed && (
        <TextField
          label="Model name"
          hint="As the provider spells it."
          spellCheck={false}
          value={value.model ?? ""}
          onChange={(model) => {
            setTyping(true);
            onChange({ ...value, model: model || null });
          }}
        />
      )}
    </div>
  );
}
