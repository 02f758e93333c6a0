/** Where two transcripts stop being the same. */

import type { StepFragment } from "../../api/generated";
import { isObject, jsonText } from "../../text/json";

export type Compared = Pick<StepFragment, "kind" | "text" | "call" | "toolCalls">;

export interface Side {
  steps: readonly Compared[];
  /** More steps may follow. */
  open: boolean;
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

/** What a model says while it calls tools is left out: two agents that make the same calls have not parted. */
function essence({ kind, text, call, toolCalls }: Compared): string {
  const calls = (call ? [call] : toolCalls).map((one) => [one.name, withSortedKeys(one.arguments)]);
  return jsonText([kind, calls, toolCalls.length ? "" : (text ?? "").trim()]);
}

/** The index of the first step that differs, or that only one has. Null while there is none. */
export function partingStep(one: Side, other: Side): number | null {
  for (let at = 0; at < Math.max(one.steps.length, other.steps.length); at++) {
    const [ours, theirs] = [one.steps[at], other.steps[at]];
    if (!ours || !theirs) return (ours ? other : one).open ? null : at;
    if (essence(ours) !== essence(theirs)) return at;
  }
  return null;
}
