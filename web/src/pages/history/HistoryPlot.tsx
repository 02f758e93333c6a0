import type { HistoryRunFragment } from "../../api/generated";
import { axisOver } from "../../parts/axis";
import { seriesClass } from "../../parts/Letter";
import { runName, shortCommit } from "../../parts/runName";
import { isRate, meanText } from "../../parts/summaryText";
import { plural } from "../../text/format";
import { isComplete, scoresOf } from "./scores";

const RUN_PX = 64;
// The share of a run's width over which its columns stand apart, so that their intervals do not overlap.
const SPREAD = 0.4;

/** Each column's mean and interval over `runs`, the oldest first. A column is followed by its name. */
export function HistoryPlot({ runs, scorer }: { runs: readonly HistoryRunFragment[]; scorer: string }) {
  const points = runs.flatMap((run, at) => scoresOf(run, scorer).map((score) => ({ ...score, run, at })));
  if (!points.length) return null;
  const names = [...new Set(points.map(({ name }) => name))];
  const rate = points.every(({ scale }) => isRate(scale));
  const up = axisOver(points.flatMap(({ mean, low, high }) => [low ?? mean, high ?? mean]));
  const x = (at: number) => `${(100 * (at + 0.5)) / runs.length}%`;
  const y = (value: number) => `${100 - 100 * up.share(value)}%`;
  const text = (value: number | null) => meanText(value, rate);
  const colour = (place: number) => seriesClass(String.fromCharCode("A".charCodeAt(0) + place));
  const spread = SPREAD * Math.min(1, runs.length / 10);

  return (
    <figure className="card history-plot">
      <div className="history-scroll" tabIndex={0} role="group" aria-label="Plot">
        <div style={{ minWidth: RUN_PX * (runs.length + 1) }}>
          <svg className="plot" role="img" aria-label={`${scorer} over ${plural(runs.length, "run")}`}>
            {up.ticks.map((tick) => (
              <g key={tick}>
                <line className="rule" x2="100%" y1={y(tick)} y2={y(tick)} />
                <text x={-10} y={y(tick)} dy={4} textAnchor="end">
                  {text(tick)}
                </text>
              </g>
            ))}
            {runs.map((run, at) => (
              <text key={run.id} x={x(at)} y="100%" dy={20} textAnchor="middle">
                {shortCommit(run.commit) ?? run.label?.slice(0, 9)}
              </text>
            ))}
            {names.map((name, place) => {
              const across = (at: number) => x(at + spread * ((place + 0.5) / names.length - 0.5));
              return points
                .filter((point) => point.name === name)
                .map(({ run, at, mean, low, high, scorerId, scorerVersion }, index, line) => {
                  const last = line[index - 1];
                  const alike = last?.scorerId === scorerId && last.scorerVersion === scorerVersion;
                  return (
                    <g key={`${name} ${run.id} ${index}`} className={`point ${colour(place)}`}>
                      <title>{`${name}: ${text(mean)} (${text(low)} to ${text(high)}), ${runName(run)}`}</title>
                      {alike && (
                        <line
                          className="trend"
                          x1={across(last.at)}
                          y1={y(last.mean)}
                          x2={across(at)}
                          y2={y(mean)}
                        />
                      )}
                      <line
                        className="interval"
                        x1={across(at)}
                        x2={across(at)}
                        y1={y(low ?? mean)}
                        y2={y(high ?? mean)}
                      />
                      <circle
                        className={isComplete(run) ? "" : "partial"}
                        cx={across(at)}
                        cy={y(mean)}
                        r={4.5}
                      />
                    </g>
                  );
                });
            })}
          </svg>
        </div>
      </div>
      <figcaption className="row wrap small">
        {names.map((name, place) => (
          <strong key={name} className={`history-key truncate ${colour(place)}`}>
            {name}
          </strong>
        ))}
        <span className="muted">
          Means by {scorer}, with 95% intervals. A hollow point is an incomplete run, and a line breaks where
          the scorer changed.
        </span>
      </figcaption>
    </figure>
  );
}
