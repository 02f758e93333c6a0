import type { BoardScorerFragment, ColumnSummaryFragment } from "../../../api/generated";
import { DECISIONS } from "../../../parts/summaryText";
import { leading } from "../../../parts/verdicts";

export type Compared = ColumnSummaryFragment["comparisons"][number] &
  ColumnSummaryFragment["column"] & { uncorrected?: string };

export function comparedBy(
  scorer: BoardScorerFragment | undefined,
  summaries: readonly ColumnSummaryFragment[],
): Compared[] {
  return summaries.flatMap(({ column, comparisons }) =>
    comparisons
      .filter(({ scorerId }) => scorerId === scorer?.id)
      .map((comparison) => ({
        ...column,
        ...leading(comparison),
        uncorrected: comparison.corrected ? comparison.sentence : undefined,
      })),
  );
}

/** The candidate with the best decision and, among those, the best difference. */
export function headline(compared: readonly Compared[], higherIsBetter: boolean): Compared | undefined {
  const rank = ({ decision, difference }: Compared) =>
    difference === null ? 9 : Object.keys(DECISIONS).indexOf(decision);
  const gain = ({ difference }: Compared) => (difference ?? 0) * (higherIsBetter ? 1 : -1);
  return compared.toSorted((one, other) => rank(one) - rank(other) || gain(other) - gain(one))[0];
}

/** Whether scoring could give a comparison that is lacking. It cannot where either side has no current answer. */
export function awaitsScores(
  { sourceId, scorerId }: Compared,
  summaries: readonly ColumnSummaryFragment[],
): boolean {
  const sides = summaries.filter(({ isBaseline, column }) => isBaseline || column.sourceId === sourceId);
  const metrics = sides.flatMap((side) => side.metrics).filter((metric) => metric.scorerId === scorerId);
  const answered = sides.length === 2 && sides.every(({ done }) => done > 0);
  return answered && metrics.some(({ n, mixedJudges }) => n === 0 || mixedJudges);
}
