import { diffArrays } from "diff";

export interface DiffPart {
  text: string;
  change: "same" | "added" | "removed";
}

const MOST_EDITS = 2_000;
const TIME_LIMIT_MS = 300;

// Scripts that are written without spaces are compared sign by sign.
const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+|\s+|./gsu;

/** Null where the texts differ too much for a diff to help, or to be quick. */
export function wordDiff(before: string, after: string): DiffPart[] | null {
  const changes = diffArrays<string>(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], {
    maxEditLength: MOST_EDITS,
    timeout: TIME_LIMIT_MS,
  });
  if (!changes) return null;

  const parts: DiffPart[] = [];
  let pending = { removed: "", added: "" };
  const settle = () => {
    for (const change of ["removed", "added"] as const) {
      if (pending[change]) parts.push({ text: pending[change], change });
    }
    pending = { removed: "", added: "" };
  };
  changes.forEach(({ value, added, removed }, at) => {
    const text = value.join("");
    // A space between two changed words belongs to the change: a phrase reads better than its pieces.
    const bridges = text === " " && at > 0 && at < changes.length - 1;
    if (added || removed || bridges) {
      if (!added) pending.removed += text;
      if (!removed) pending.added += text;
    } else {
      settle();
      parts.push({ text, change: "same" });
    }
  });
  settle();
  return parts;
}
