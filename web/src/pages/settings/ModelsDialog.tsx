import { Plus, RefreshCw } from "lucide-react";
import { useCallback, useEffect, useState } from "react";
import { mutate } from "../../api/client";
import { messageOf } from "../../api/errors";
import {
  EditProviderDocument,
  ListProviderModelsDocument,
  type ProviderSettingsFragment,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { useForm } from "../../edits/useForm";
import { count } from "../../text/format";
import { numberOf } from "../../text/json";
import { Button } from "../../ui/Button";
import { Checkbox, NumberInput } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Table, type TableColumn } from "../../ui/Table";
import { toggled } from "./Choices";

type Prices = Record<string, Record<string, unknown>>;

const RATES = { input: "Input", output: "Output", cached_input: "Cached input" };
const MOST_SHOWN = 100;

/** A stored price may be a number or its text. */
function rateOf(stored: unknown): number | null {
  return typeof stored === "string" ? Number(stored) : numberOf(stored);
}

function withRate(prices: Prices, model: string, rate: string, price: number | null): Prices {
  const rates = withEntry(prices[model] ?? {}, rate, price ?? undefined);
  return withEntry(prices, model, Object.keys(rates).length ? rates : undefined);
}

/** Undefined takes the entry out. */
function withEntry<Value>(all: Record<string, Value>, key: string, value?: Value): Record<string, Value> {
  const entries = Object.entries({ ...all, [key]: value });
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== undefined));
}

function useListing({ id, models }: ProviderSettingsFragment, atOnce: boolean) {
  const [names, setNames] = useState(models.map(({ name }) => name));
  const [state, setState] = useState<{ busy: boolean; failure?: string }>({ busy: atOnce });
  const add = useCallback((more: string[]) => setNames((old) => [...new Set([...old, ...more])]), []);
  const list = useCallback(() => {
    setState({ busy: true });
    mutate(ListProviderModelsDocument, { id }).then(
      ({ provider }) => {
        add(provider?.models.map(({ name }) => name) ?? []);
        setState({ busy: false });
      },
      (error: unknown) => setState({ busy: false, failure: messageOf(error) }),
    );
  }, [id, add]);
  useEffect(() => {
    if (atOnce) list();
  }, [atOnce, list]);
  return { names, add, list, ...state };
}

export function ModelsDialog({
  initial,
  listsAtOnce = false,
}: {
  initial: ProviderSettingsFragment;
  listsAtOnce?: boolean;
}) {
  const listing = useListing(initial, listsAtOnce);
  const [search, setSearch] = useState("");
  const form = useForm(
    "The list of models",
    {
      defaultModel: initial.defaultModel,
      enabledModels: initial.enabledModels,
      prices: (initial.prices ?? {}) as Prices,
    },
    (changes, send) => send(EditProviderDocument, { id: initial.id, ...changes }),
  );
  const { defaultModel, enabledModels: enabled, prices } = form.values;
  const setEnabled = (enabledModels: string[] | null) => form.set({ enabledModels });
  const typed = search.trim();
  const matching = listing.names.filter((name) => name.toLowerCase().includes(typed.toLowerCase()));

  function makeDefault(name: string) {
    form.set({ defaultModel: name });
    setEnabled(enabled && toggled(enabled, name, true));
  }

  function addTyped() {
    if (!typed || listing.names.includes(typed)) return;
    listing.add([typed]);
    setEnabled(enabled && toggled(enabled, typed, true));
    if (!defaultModel) form.set({ defaultModel: typed });
  }

  const columns: TableColumn<string>[] = [
    { header: "Model", cell: (name) => name },
    {
      header: "Default",
      cell: (name) => (
        <input
          type="radio"
          name="default"
          aria-label={`Make ${name} the default`}
          checked={name === defaultModel}
          onChange={() => makeDefault(name)}
        />
      ),
    },
    {
      header: "Enabled",
      cell: (name) => (
        <input
          type="checkbox"
          aria-label={`Enable ${name}`}
          disabled={name === defaultModel}
          checked={enabled?.includes(name) ?? true}
          onChange={({ target }) => setEnabled(toggled(enabled ?? listing.names, name, target.checked))}
        />
      ),
    },
    ...Object.entries(RATES).map(([rate, header]) => ({
      header,
      kind: "number" as const,
      cell: (name: string) => (
        <NumberInput
          min={0}
          label={`${header} price of ${name}`}
          required={rate !== "cached_input" && prices[name] !== undefined}
          value={rateOf(prices[name]?.[rate])}
          onChange={(price) => form.set({ prices: withRate(prices, name, rate, price) })}
        />
      ),
    })),
  ];

  return (
    <EditDialog
      form={form}
      wide
      title={`Models of “${initial.name}”`}
      description="The default serves the columns that name no model. Prices are dollars per million tokens; without one, the list price applies where it is known."
      submit="Save"
    >
      <div className="row wrap">
        <input
          className="grow model-search"
          aria-label="Find a model, or name another"
          placeholder="Find a model, or name another"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (!matching.length) addTyped();
          }}
        />
        <Button icon={Plus} disabled={!typed || listing.names.includes(typed)} onClick={addTyped}>
          Add
        </Button>
        {initial.kind !== "local" && (
          <Button icon={RefreshCw} busy={listing.busy} onClick={listing.list}>
            List its models
          </Button>
        )}
      </div>
      {listing.failure && <Notice tone="warn">{`Its models could not be listed: ${listing.failure}`}</Notice>}
      <Checkbox
        label="Enable every model, also those that are not listed here"
        value={enabled === null}
        onChange={(all) => setEnabled(all ? null : defaultModel ? [defaultModel] : [])}
      />
      {matching.length ? (
        <div className="model-table">
          <Table
            label="Models"
            columns={columns}
            items={matching.slice(0, MOST_SHOWN)}
            keyOf={(name) => name}
          />
        </div>
      ) : (
        <p className="block muted">
          {listing.busy
            ? "Asking the provider…"
            : typed
              ? "No model has such a name. Add it to use it."
              : "No model is known yet. List them, or name one."}
        </p>
      )}
      {matching.length > MOST_SHOWN && (
        <p className="note">Type a name to find the other {count(matching.length - MOST_SHOWN)}.</p>
      )}
    </EditDialog>
  );
}
