import type { ColumnSummaryFragment as Summary } from "../api/generated";
import { CostPlot } from "./CostPlot";
import { leading } from "./verdicts";

const COSTS = [
  {
    against: "cost",
    unit: "per 1,000 answers",
    lacking: "a price",
    of: ({ costPerAnswer }: Summary) => (costPerAnswer === null ? null : 1_000 * Number(costPerAnswer)),
  },
  { against: "latency", unit: "per answer", lacking: "a timing", of: (one: Summary) => one.meanLatencyMs },
] as const;

interface Props {
  summaries: readonly Summary[];
  scorerId: string;
  rate: boolean;
}

/** Two figures: quality against cost, and against latency. */
export function CostPlots({ summaries, scorerId, rate }: Props) {
  return COSTS.map(({ against, unit, lacking, of }) => {
    const points = summaries.flatMap((summary) => {
      const [cost, metric] = [
        of(summary),
        summary.metrics.map(leading).find((one) => one.scorerId === scorerId),
      ];
      return metric?.mean == null || cost === null
        ? []
        : { letter: summary.column.letter, cost, mean: metric.mean, low: metric.low, high: metric.high };
    });
    const unplotted = summaries
      .map(({ column }) => column.letter)
      .filter((letter) => !points.some((point) => point.letter === letter));
    return (
      <figure key={against} className="card stack tight">
        <figcaption className="row">
          <strong>Quality against {against}</strong>
          <span className="note truncate">{unit}</span>
        </figcaption>
        {points.length > 0 && <CostPlot {...{ points, rate, against }} />}
        {unplotted.length > 0 && (
          <p className="note">
            Left out for want of {lacking} or a score: {unplotted.join(", ")}.
          </p>
        )}
      </figure>
    );
  });
}
