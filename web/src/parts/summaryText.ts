/** How means, differences and decisions are written. */

import type { Decision, StopReason } from "../api/generated";
import { decimal, dollars, percent, UNKNOWN } from "../text/format";
import type { Tone } from "../ui/Badge";

export const DECISIONS: Record<Decision, { label: string; tone: Tone }> = {
  BETTER: { label: "Better", tone: "good" },
  NOT_WORSE: { label: "Not worse", tone: "info" },
  INCONCLUSIVE: { label: "Unclear", tone: "neutral" },
  WORSE: { label: "Worse", tone: "bad" },
};

export interface Decided {
  decision: Decision;
  wins?: number | null;
  losses?: number | null;
  ties?: number | null;
  worseParts?: readonly unknown[];
  doubtfulParts?: readonly unknown[];
  unseenParts?: readonly unknown[];
  picked?: boolean;
  failuresCouldChange?: boolean;
}

/** A decision as a badge, which must not look clean where the verdict names a part, or hangs on rows that failed. */
export function decisionOf(decided: Decided): { label: string; tone: Tone } {
  const { decision, wins, losses, ties, worseParts, doubtfulParts, unseenParts, picked } = decided;
  if (picked) return { label: "No verdict", tone: "warn" };
  if (decision !== "WORSE" && worseParts?.length)
    return { label: decision === "BETTER" ? "Better, but worse in part" : "Worse in part", tone: "warn" };
  if (decision === "INCONCLUSIVE" && ties && !wins && !losses) return { label: "The same", tone: "neutral" };
  const approves = decision === "BETTER" || decision === "NOT_WORSE";
  if (approves && decided.failuresCouldChange)
    return { label: `${DECISIONS[decision].label}, but rows failed`, tone: "warn" };
  if (approves && (doubtfulParts?.length || unseenParts?.length))
    return { ...DECISIONS[decision], tone: "warn" };
  return DECISIONS[decision];
}

export const STOPS: Record<StopReason, string> = {
  BUDGET_EXHAUSTED: "The budget ran out",
  CREDIT_EXHAUSTED: "The organization's credit ran out",
  PROVIDER_REFUSED: "The provider kept refusing",
  DECIDED: "The comparison was settled early",
};

export const STALE =
  "Its column or row has been edited since it ran, or the provider’s default model or address has changed.";

export const UNREADABLE =
  "No number, choice, JSON or extract was found in these answers. They count as the worst score.";

export const CUT_OFF =
  "These answers reached max_tokens and are scored as they stand, which may bias a comparison.";

export const OUT_OF_STEPS =
  "The agent still asked for tools at max_steps. Such an answer is scored as it stands.";

export const MIXED_JUDGES =
  "Different models gave these scores, so the means cannot be compared. Score the answers again.";

export function askedForTool(finishReason: string | null): boolean {
  return finishReason === "TOOL_CALLS" || finishReason === "MAX_STEPS";
}

/** Stands in for an answer that has no text. */
export function noText(finishReason: string | null): string {
  return askedForTool(finishReason) ? "Asked for a tool" : "No text";
}

/** A column's cost leaves its judges out. */
export function judgingText({ judgeCost }: { judgeCost: string | null }): string | null {
  return judgeCost && `judging ${dollars(judgeCost)}`;
}

interface Costs {
  cost: string | null;
  costPerAnswer: string | number | null;
  done: number | null;
}

/** A column's total, unless the totals of `all` cover unlike numbers of answers and so cannot be compared. */
export function costText({ cost, costPerAnswer }: Costs, all: readonly Costs[]): string | null {
  if (cost === null) return null;
  const counts = new Set(all.filter((one) => one.cost !== null).map(({ done }) => done));
  return counts.size > 1 && costPerAnswer !== null ? `${dollars(costPerAnswer)} per answer` : dollars(cost);
}

/** A mean from 0 to 1 is written as a percentage, and its differences in points, as in the server's sentences. */
export function isRate({ low, high }: { low: number; high: number }): boolean {
  return low === 0 && high === 1;
}

export function meanText(mean: number | null | undefined, rate: boolean): string {
  return rate ? percent(mean) : decimal(mean);
}

export function differenceText(difference: number | null, rate: boolean): string {
  if (difference === null) return UNKNOWN;
  const shown = rate ? difference * 100 : difference;
  const digits =
    Math.abs(shown) < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: rate ? 0 : 2 };
  return shown.toLocaleString("en-US", { signDisplay: "exceptZero", ...digits }).replace("-", "−");
}
