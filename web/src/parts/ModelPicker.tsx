import { useState } from "react";
import { ModelChoicesDocument, type ModelChoicesQuery, UnlistedProviderDocument } from "../api/generated";
import { useCan } from "../api/session";
import { useData } from "../api/useData";
import { TextField } from "../ui/fields";
import { Picker } from "../ui/Picker";

/** Null stands for the default provider, or the provider's default model. */
export interface ModelChoice {
  providerId: string | null;
  model: string | null;
}

export type InheritedModel = ModelChoice & { from: string };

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
  /** What an empty choice stands for, where that is not the organization's default. */
  inherited?: InheritedModel;
}

export function ModelPicker({ value, onChange, inherited }: Props) {
  const listable = useCan("playground.list");
  const listed = useData(ModelChoicesDocument, listable ? {} : null).data?.providers;
  const providerId = value.providerId ?? inherited?.providerId ?? null;
  const providers = useProvidersWith(listable ? listed : [], providerId);
  const [typing, setTyping] = useState(false);
  const provider = providerOf(providers ?? [], providerId);
  const standard = providerOf(providers ?? [], inherited?.providerId ?? null);
  const inheritedModel = value.providerId === null ? inherited?.model : null;
  const usualModel = inheritedModel ?? provider?.defaultModel;
  const models = provider?.models ?? [];
  const unlisted = value.model !== null && !models.some(({ name }) => name === value.model);
  const typed = typing || (unlisted && provider !== undefined);
  const missing = providers && providerId !== null && !provider;
  const usual = (name: string | undefined, from = "Default") => (name ? `${from} (${name})` : from);

  return (
    <div className="stack">
      <div className="columns">
        <Picker
          label="Provider"
          error={missing ? "It has been deleted. Choose another." : undefined}
          fixed={[{ value: "", label: usual(standard?.name, inherited?.from) }]}
          options={(providers ?? []).map(({ id, name, usable }) => ({
            value: id,
            label: name,
            disabled: !usable,
          }))}
          value={value.providerId === null ? "" : (provider?.id ?? value.providerId)}
          valueLabel={missing ? "Deleted provider" : undefined}
          onChange={(id) => {
            setTyping(false);
            onChange({ providerId: id || null, model: null });
          }}
        />
        <Picker
          label="Model"
          fixed={[
            {
              value: "",
              label: usualModel
                ? usual(usualModel, inheritedModel ? inherited?.from : undefined)
                : "Choose a model",
            },
            { value: OTHER, label: "Another model…", disabled: provider?.allModelsEnabled === false },
          ]}
          options={models.map(({ name, enabled }) => ({
            value: name,
            label: enabled ? name : `${name} (disabled)`,
            disabled: !enabled,
          }))}
          value={typed ? OTHER : (value.model ?? "")}
          valueLabel={value.model ?? undefined}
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
