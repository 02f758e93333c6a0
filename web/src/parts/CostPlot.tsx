import { dollars, duration } from "../text/format";
import { axisOver } from "./axis";
import { seriesClass } from "./Letter";
import { meanText } from "./summaryText";

export interface CostPoint {
  letter: string;
  /** Dollars for 1,000 answers, or milliseconds for one. */
  cost: number;
  mean: number;
  low: number | null;
  high: number | null;
}

interface Props {
  points: readonly CostPoint[];
  rate: boolean;
  against: "cost" | "latency";
}

const NEAR = { across: 0.04, up: 0.1 };
const LABEL_PX = 11;

/** Each column's mean, with its interval, against what its answers cost in money or in time. */
export function CostPlot({ points, rate, against }: Props) {
  const amount = against === "cost" ? dollars : duration;
  const across = axisOver([0, ...points.map(({ cost }) => cost)]);
  const free = points.every(({ cost }) => cost === 0);
  const up = axisOver(points.flatMap(({ mean, low, high }) => [low ?? mean, high ?? mean]));
  const x = (cost: number) => `${100 * across.share(cost)}%`;
  const y = (mean: number) => `${100 - 100 * up.share(mean)}%`;
  const near = (one: CostPoint, other: CostPoint) =>
    Math.abs(across.share(one.cost) - across.share(other.cost)) < NEAR.across &&
    Math.abs(up.share(one.mean) - up.share(other.mean)) < NEAR.up;
  const describe = ({ letter, mean, cost }: CostPoint) =>
    `${letter}: ${meanText(mean, rate)} at ${amount(cost)}`;
  return (
    <div className="cost-plot">
      <svg
        className="plot"
        role="img"
        aria-label={`Quality against ${against}. ${points.map(describe).join("; ")}`}
      >
        {up.ticks.map((tick) => (
          <g key={tick}>
            <line className="rule" x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={-10} y={y(tick)} dy={4} textAnchor="end">
              {meanText(tick, rate)}
            </text>
          </g>
        ))}
        {(free ? [0] : across.ticks).map((tick) => (
          <text key={tick} x={x(tick)} y="100%" dy={18} textAnchor="middle">
            {amount(tick)}
          </text>
        ))}
        {points.map((point, at) => {
          const { letter, cost, mean, low, high } = point;
          // Letters of points that coincide stand in a line.
          const overlapping = points.slice(0, at).filter((other) => near(point, other)).length;
          return (
            <g key={letter} className={`point ${seriesClass(letter)}`}>
              <title>{describe(point)}</title>
              <line className="interval" x1={x(cost)} x2={x(cost)} y1={y(low ?? mean)} y2={y(high ?? mean)} />
              <circle cx={x(cost)} cy={y(mean)} r={5} />
              <text x={x(cost)} y={y(mean)} dx={8 + overlapping * LABEL_PX} dy={4}>
                {letter}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
