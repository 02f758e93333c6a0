import type { ColumnSummaryFragment } from "../api/generated";
import { count } from "../text/format";

const MOST_LISTED = 20;

/** The rows that score differently from one repeat to the next. */
export function FlippedRows({ summaries }: { summaries: readonly ColumnSummaryFragment[] }) {
  return summaries
    .filter(({ flippedRows }) => flippedRows.length)
    .map(({ column, flippedRows }) => (
      <p key={column.letter} className="note flipped-rows">
        Between repeats, {column.name} flips on {flippedRows.length > 1 ? "rows" : "row"}{" "}
        {flippedRows
          .slice(0, MOST_LISTED)
          .map((row) => count(row + 1))
          .join(", ")}
        {flippedRows.length > MOST_LISTED && " and more"}.
      </p>
    ));
}
