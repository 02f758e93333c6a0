import { Checkbox, NumberField } from "../../ui/fields";

interface Pace {
  concurrency: number | null;
  concurrencyRises: boolean;
  requestsPerMinute: number | null;
  tokensPerMinute: number | null;
}

export function paceOf(provider: Partial<Pace> = {}): Pace {
  const { concurrency = null, concurrencyRises = true } = provider;
  const { requestsPerMinute = null, tokensPerMinute = null } = provider;
  return { concurrency, concurrencyRises, requestsPerMinute, tokensPerMinute };
}

interface Props {
  stored: Pace;
  values: Pace;
  set: (changes: Partial<Pace>) => void;
  remote: boolean;
}

const RATES = [
  ["requestsPerMinute", "Requests a minute"],
  ["tokensPerMinute", "Tokens a minute"],
] as const;

/** How fast a provider may be called. */
export function PaceFields({ stored, values, set, remote }: Props) {
  return (
    <>
      <NumberField
        label="Calls at once"
        hint="Over all runs and workers."
        min={1}
        step={1}
        placeholder={remote ? "8" : "1"}
        value={values.concurrency}
        onChange={(concurrency) => set({ concurrency, concurrencyRises: concurrency === null })}
      />
      {remote && (
        <>
          <Checkbox
            label="Open more while the provider keeps up"
            value={values.concurrencyRises}
            // A changed number that is sent alone would turn this off again.
            onChange={(rises) =>
              set({ concurrencyRises: rises, ...(rises && { concurrency: stored.concurrency }) })
            }
          />
          {RATES.map(([name, label]) => (
            <NumberField
              key={name}
              label={label}
              hint="Your account’s limit. Leave it empty to follow the provider’s own signals."
              min={1}
              step={1}
              value={values[name]}
              onChange={(rate) => set({ [name]: rate })}
            />
          ))}
        </>
      )}
    </>
  );
}
