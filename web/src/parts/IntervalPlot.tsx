import { Badge } from "../ui/Badge";
import { type Axis, axisOver } from "./axis";
import { Letter } from "./Letter";
import { type Decided, decisionOf, differenceText } from "./summaryText";

interface Interval {
  difference: number | null;
  low: number | null;
  high: number | null;
}

export interface Difference extends Interval, Decided {
  letter: string;
  name: string;
}

export function differenceAxis(intervals: readonly Interval[]): Axis {
  return axisOver([0, ...intervals.flatMap(({ low, high }) => [low ?? 0, high ?? 0])], 8);
}

const at = (axis: Axis, value: number) => `${100 * axis.share(value)}%`;

export function IntervalLine({ axis, difference, low, high }: Interval & { axis: Axis }) {
  return (
    <svg className="plot" aria-hidden>
      {axis.ticks.map((tick) => (
        <line
          key={tick}
          className={tick ? "rule" : "zero"}
          x1={at(axis, tick)}
          x2={at(axis, tick)}
          y2="100%"
        />
      ))}
      {difference !== null && low !== null && high !== null && (
        <>
          <line className="interval" x1={at(axis, low)} x2={at(axis, high)} y1="50%" y2="50%" />
          <circle cx={at(axis, difference)} cy="50%" r={4.5} />
        </>
      )}
    </svg>
  );
}

export function IntervalTicks({ axis, rate }: { axis: Axis; rate: boolean }) {
  const { ticks } = axis;
  const labelled = ticks.filter((_, index) => ticks.length < 6 || (index - ticks.indexOf(0)) % 2 === 0);
  return (
    <svg className="plot ticks" aria-hidden>
      {labelled.map((tick) => (
        <text key={tick} x={at(axis, tick)} y={14} textAnchor="middle">
          {differenceText(tick, rate)}
        </text>
      ))}
    </svg>
  );
}

/** Each candidate's difference from the baseline, with its interval. */
export function IntervalPlot({ differences, rate }: { differences: readonly Difference[]; rate: boolean }) {
  const axis = differenceAxis(differences);
  const text = (value: number | null) => differenceText(value, rate);
  return (
    <div className="interval-plot small">
      {differences.map((one) => {
        const { letter, name, difference, low, high } = one;
        const { tone, label } = decisionOf(one);
        return (
          <div key={letter} className={tone}>
            <span className="row">
              <Letter letter={letter} />
              <span className="truncate">{name}</span>
            </span>
            <IntervalLine {...{ axis, difference, low, high }} />
            <span className="number">
              <strong>{text(difference)}</strong>{" "}
              {low !== null && (
                <span className="muted">
                  ({text(low)} to {text(high)})
                </span>
              )}
            </span>
            <Badge tone={tone}>{label}</Badge>
          </div>
        );
      })}
      <IntervalTicks axis={axis} rate={rate} />
    </div>
  );
}
