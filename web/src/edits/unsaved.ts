/** Everything that was typed or asked for on this page, and that the server does not have yet. */

import type { Conflict } from "../api/errors";
import { Store } from "../api/store";

export interface Unsaved {
  /** Starts a sentence: "Row 3", "The rule". */
  place: string;
  /** What the author would lose, to show and to copy. */
  text?: () => string;
  /** Why it is not being saved. Without one, it is on its way. */
  failure?: string;
  conflicts?: readonly Conflict[];
  /** Its author has not finished it, so it holds nothing up. */
  typing?: boolean;
  /** Its own form shows the failure, so no notice has to. */
  shownInPlace?: boolean;
  /** Sends it now, or again. Never rejects: the entry stays, and says what went wrong. */
  save?: () => Promise<void>;
  choose?: (side: "yours" | "theirs") => void;
  discard?: () => void;
}

export const unsaved = new Store<ReadonlyMap<symbol, Unsaved>>(new Map());

/** Sets the entry of one owner. Undefined says that it has nothing unsaved. */
export function report(owner: symbol, entry: Unsaved | undefined): void {
  const entries = new Map(unsaved.get());
  if (entry) entries.set(owner, entry);
  else if (!entries.delete(owner)) return;
  unsaved.set(entries);
}

export function discardAll(): void {
  for (const entry of unsaved.get().values()) entry.discard?.();
  unsaved.set(new Map());
}
