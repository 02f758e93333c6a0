import { usePart, useStore } from "../../../api/store";
import {
  costText,
  CUT_OFF,
  decisionOf,
  isRate,
  judgingText,
  meanText,
  MIXED_JUDGES,
  OUT_OF_STEPS,
  STOPS,
  UNREADABLE,
} from "../../../parts/summaryText";
import { leading } from "../../../parts/verdicts";
import { count, duration, plural } from "../../../text/format";
import { Badge } from "../../../ui/Badge";
import { type BoardModel, useBoard } from "../state/BoardModel";

/** A column's mean by the deciding scorer, its tally against A, and what it cost. */
export function ColumnSummary({ model, columnId }: { model: BoardModel; columnId: string }) {
  const { scorers, rowCount, columns } = useBoard(model);
  const summaries = useStore(model.summaries);
  const running = usePart(model.runner.active, (runs) => runs.length > 0);
  const summary = summaries?.find(({ column }) => column.sourceId === columnId);
  if (!summary)
    return (
      <div className="column-summary muted">
        {summaries && rowCount > 0 && (running ? "No scores yet" : "Needs a run")}
      </div>
    );

  const [scorer] = scorers;
  const rate = scorer !== undefined && isRate(scorer.scale);
  const metric = summary.metrics.map(leading).find(({ scorerId }) => scorerId === scorer?.id);
  const versus = summary.comparisons.map(leading).find(({ scorerId }) => scorerId === scorer?.id);
  const { meanLatencyMs, failed, cutOff, outOfSteps, withToolErrors, stopReason, done } = summary;
  const facts = [
    metric && metric.n + failed < rowCount && `${count(metric.n)} of ${count(rowCount)}`,
    costText(summary, summaries ?? []),
    meanLatencyMs !== null && !failed && !stopReason && duration(meanLatencyMs),
    judgingText(summary),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <div className="column-summary number">
      <div className="row">
        {metric && scorer ? (
          <strong
            className="column-mean"
            title={`${scorer.name} over ${plural(metric.n, "row")}${metric.corrected ? ", corrected by people’s labels" : ""}; 95% interval ${meanText(metric.low, rate)} to ${meanText(metric.high, rate)}`}
          >
            {meanText(metric.mean, rate)}
          </strong>
        ) : (
          <span>{plural(done, "answer")}</span>
        )}
        {versus && versus.difference !== null && (
          <Badge
            tone={decisionOf(versus).tone}
            title={`Against A: ${count(versus.wins)} better, ${count(versus.losses)} worse, ${count(versus.ties)} level. ${versus.conclusion}`}
          >
            <span aria-hidden>
              ↑{count(versus.wins)} ↓{count(versus.losses)} ={count(versus.ties)}
            </span>
            <span className="visually-hidden">
              {versus.wins} better, {versus.losses} worse, {versus.ties} level
            </span>
          </Badge>
        )}
        {metric?.corrected && <span className="muted">corrected</span>}
        {summary.isBaseline && columns.length > 1 && <Badge>baseline</Badge>}
      </div>
      <div className="muted truncate" title={stopReason ? `${STOPS[stopReason]}. ${facts}` : facts}>
        {failed > 0 && (
          <span className="toned bad">
            {count(failed)} failed{facts && " · "}
          </span>
        )}
        {cutOff > 0 && (
          <span className="toned warn" title={CUT_OFF}>
            {count(cutOff)} cut off{facts && " · "}
          </span>
        )}
        {outOfSteps > 0 && (
          <span className="toned warn" title={OUT_OF_STEPS}>
            {count(outOfSteps)} out of steps{facts && " · "}
          </span>
        )}
        {withToolErrors > 0 && (
          <span className="toned warn">
            {count(withToolErrors)} with tool errors{facts && " · "}
          </span>
        )}
        {metric?.mixedJudges && (
          <span className="toned warn" title={MIXED_JUDGES}>
            Mixed judges{facts && " · "}
          </span>
        )}
        {metric && metric.failures > 0 && (
          <span className="toned warn">
            {plural(metric.failures, "failed score")}
            {facts && " · "}
          </span>
        )}
        {metric && metric.unreadable > 0 && (
          <span className="toned warn" title={UNREADABLE}>
            {count(metric.unreadable)} unreadable{facts && " · "}
          </span>
        )}
        {stopReason && <span className="toned warn">Stopped{facts && " · "}</span>}
        {facts}
      </div>
    </div>
  );
}

/** Says what the figures in the columns' heads are. */
export function SummaryLegend({ model }: { model: BoardModel }) {
  const {
    scorers: [scorer],
    columns,
  } = useBoard(model);
  if (!useStore(model.summaries)?.length || !scorer) return null;
  return (
    <div className="grid-legend">
      <p className="truncate">
        Scored by <strong>{scorer.name}</strong>
      </p>
      {columns.length > 1 && (
        <p aria-hidden>
          Rows against A:
          <br />↑ better ↓ worse = level
        </p>
      )}
    </div>
  );
}
