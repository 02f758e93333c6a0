import type { RoundCountsFragment } from "../api/generated";
import { count, plural } from "../text/format";

/** How far a review is from the end of its round. */
export function RoundProgress({ review }: { review: RoundCountsFragment }) {
  const { countedRows, completedRounds, roundEnd, totalRows } = review;
  const text =
    countedRows === totalRows
      ? `All ${plural(totalRows, "row")} labelled`
      : `Round ${completedRounds + 1}: ${count(countedRows)} of ${plural(roundEnd, "row")}`;
  return (
    <div className="run-progress small number">
      <span>{text}</span>
      <progress aria-label="Rows labelled" value={countedRows} max={Math.max(1, roundEnd)} />
    </div>
  );
}
