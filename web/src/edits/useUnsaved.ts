import { createContext, use, useEffect, useRef, useState } from "react";
import { report, type Unsaved } from "./unsaved";

/**
 * Reports text that only a control holds. If the control goes away with it, `onOrphaned` takes it over, or
 * else a notice keeps it.
 */
export function useUnsaved(entry: Unsaved | undefined, onOrphaned?: () => void): void {
  const [owner] = useState(() => Symbol());
  const latest = useRef({ entry, onOrphaned });
  useEffect(() => {
    latest.current = { entry, onOrphaned };
    report(owner, entry);
  });
  useEffect(
    () => () => {
      const { entry: left, onOrphaned: takeOver } = latest.current;
      const discard = () => report(owner, undefined);
      if (left && !takeOver) {
        const { place, text, failure = "It was left unfinished." } = left;
        return report(owner, { place, text, failure, discard });
      }
      if (left) takeOver?.();
      discard();
    },
    [owner],
  );
}

/** Around fields that save themselves, it names their record: "column A". A form checks its own fields. */
export const SelfSaving = createContext<string | null>(null);

/** A field's text that cannot be saved counts as an unsaved edit, so that nothing runs without it. */
export function useFieldFault(label: string, fault: Omit<Unsaved, "place"> | undefined): void {
  const record = use(SelfSaving);
  useUnsaved(record && fault ? { place: `“${label}” of ${record}`, ...fault } : undefined);
}
