import type { Decision } from "../api/generated";
import { Badge } from "../ui/Badge";
import { axisOver } from "./axis";
import { Letter } from "./Letter";
import { DECISIONS, differenceText } from "./summaryText";

export interface Difference {
  letter: string;
  name: string;
  difference: number | null;
  low: number | null;
  high: number | null;
  decision: Decision;
}

/** Each candidate's difference from the baseline, with its interval. */
export function IntervalPlot({ differences, rate }: { differences: readonly Difference[]; rate: boolean }) {
  const { ticks, share } = axisOver([0, ...differences.flatMap(({ low, high }) => [low ?? 0, high ?? 0])], 8);
  const labelled = ticks.filter((_, index) => ticks.length < 6 || (index - ticks.indexOf(0)) % 2 === 0);
  const at = (value: number) => `${100 * share(value)}%`;
  const text = (value: number | null) => differenceText(value, rate);
  return (
    <div className="interval-plot small">
      {differences.map(({ letter, name, difference, low, high, decision }) => (
        <div key={letter} className={DECISIONS[decision].tone}>
          <span className="row">
            <Letter letter={letter} />
            <span className="truncate">{name}</span>
          </span>
          <svg className="plot" aria-hidden>
            {ticks.map((tick) => (
              <line key={tick} className={tick ? "rule" : "zero"} x1={at(tick)} x2={at(tick)} y2="100%" />
            ))}
            {difference !== null && low !== null && high !== null && (
              <>
                <line className="interval" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
                <circle cx={at(difference)} cy="50%" r={4.5} />
              </>
            )}
          </svg>
          <span className="number">
            <strong>{text(difference)}</strong>{" "}
            {low !== null && (
              <span className="muted">
                ({text(low)} to {text(high)})
              </span>
            )}
          </span>
          <Badge tone={DECISIONS[decision].tone}>{DECISIONS[decision].label}</Badge>
        </div>
      ))}
      <svg className="plot ticks" aria-hidden>
        {labelled.map((tick) => (
          <text key={tick} x={at(tick)} y={14} textAnchor="middle">
            {text(tick)}
          </text>
        ))}
      </svg>
    </div>
  );
}
