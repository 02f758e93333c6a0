import { STOPS } from "../../parts/summaryText";
import { plural } from "../../text/format";
import type { Sheet } from "./payload";

/** What the board's results lacked when it was shared, a sentence for each kind of gap. */
export function gapsIn({ columns, boardRows }: Sheet): string[] {
  const summaries = columns.flatMap(({ summary }) => summary ?? []);
  const sum = (part: "failed" | "skipped") => summaries.reduce((total, one) => total + one[part], 0);
  const short = columns.filter(
    ({ summary }) =>
      (summary ? (summary.done ?? 0) + summary.failed + summary.skipped : 0) < (boardRows ?? 0),
  );
  return [
    ...new Set(summaries.flatMap(({ stopReason }) => (stopReason ? `${STOPS[stopReason]}.` : []))),
    sum("skipped") > 0 && `The run left out ${plural(sum("skipped"), "cell")}.`,
    sum("failed") > 0 && `${plural(sum("failed"), "cell")} failed.`,
    short.length > 0 &&
      `Some rows have no current answer in ${short.map(({ letter }) => letter).join(", ")}.`,
  ].filter((gap) => gap !== false);
}
