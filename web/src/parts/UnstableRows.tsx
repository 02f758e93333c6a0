import type { ColumnSummaryFragment } from "../api/generated";
import { count } from "../text/format";

const MOST_LISTED = 20;

/** The rows that score differently from one repeat to the next. */
export function UnstableRows({ summaries }: { summaries: readonly ColumnSummaryFragment[] }) {
  return summaries
    .filter(({ unstableRows }) => unstableRows.length)
    .map(({ column, unstableRows }) => (
      <p key={column.letter} className="note flipped-rows">
        Between repeats, {column.name} flips on {unstableRows.length > 1 ? "rows" : "row"}{" "}
        {unstableRows
          .slice(0, MOST_LISTED)
          .map((row) => count(row + 1))
          .join(", ")}
        {unstableRows.length > MOST_LISTED && " and more"}.
      </p>
    ));
}
