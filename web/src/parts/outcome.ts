/** How a run's end is told. The status COMPLETED only says that nothing is left to do. */

import type { RunStateFragment as Run, RunStatus } from "../api/generated";
import { count, dollars, plural, words } from "../text/format";
import type { Tone } from "../ui/Badge";
import { stallOf } from "./frames";
import { STOPS } from "./summaryText";

const TONES: Record<RunStatus, Tone> = {
  QUEUED: "neutral",
  WAITING: "warn",
  RUNNING: "info",
  COMPLETED: "good",
  CANCELLED: "neutral",
  FAILED: "bad",
};

const RESERVATION =
  "Some may be left over: each call first reserves its worst case, an answer of `max_tokens`, and what is left does not cover that. A skipped cell says how much it needs. Allow more, or lower `max_tokens`.";

/** `failedScores` comes from the run's summaries, where those are at hand. */
export function outcomeOf(run: Run, failedScores = 0): { label: string; tone: Tone } {
  const { status, stopReason, progress } = run;
  if (stallOf(run)) return { label: "Stalled", tone: "bad" };
  if (status === "COMPLETED") {
    if (progress.failed && !progress.done) return { label: "Failed", tone: "bad" };
    if (stopReason && stopReason !== "DECIDED") return { label: "Stopped", tone: "warn" };
    if (progress.failed || failedScores) return { label: "Partly failed", tone: "warn" };
  }
  return { label: words(status), tone: TONES[status] };
}

/** Of a run that has ended. Undefined where it did all that it was asked to. */
export function shortfallOf(run: Run): { text: string; tone: "info" | "warn" | "bad" } | undefined {
  const { status, stopReason, error, progress } = run;
  const { done, failed, total } = progress;
  const kept = `${count(done)} of ${plural(total, "cell")} finished${Number(run.spent) ? `, for ${dollars(run.spent)}` : ""}.`;
  if (status === "FAILED") return { text: `The run failed. ${error?.message ?? ""} ${kept}`, tone: "bad" };
  if (status === "CANCELLED") return { text: `The run was cancelled. ${kept}`, tone: "info" };
  const sentences = [
    stopReason && `${STOPS[stopReason]}. ${kept}`,
    (stopReason === "BUDGET_EXHAUSTED" || stopReason === "CREDIT_EXHAUSTED") && RESERVATION,
    failed > 0 && (failed === total ? "Every cell failed." : `${plural(failed, "cell")} failed.`),
  ].filter(Boolean);
  if (!sentences.length) return;
  const intended = stopReason === "DECIDED" && !failed;
  return { text: sentences.join(" "), tone: intended ? "info" : failed && !done ? "bad" : "warn" };
}
