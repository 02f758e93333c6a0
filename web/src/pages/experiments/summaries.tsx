/** The totals of kept columns. */

import type { ReactNode } from "react";
import type { Assurance, ExperimentSummaryFragment } from "../../api/generated";
import { Caveats } from "../../parts/Caveats";
import { UnstableRows } from "../../parts/UnstableRows";
import { IntervalPlot } from "../../parts/IntervalPlot";
import { costText, decisionOf, isRate, judgingText, meanText } from "../../parts/summaryText";
import { leading } from "../../parts/verdicts";
import { duration, plural, UNKNOWN, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Notice } from "../../ui/Notice";
import { ReviewButton } from "../reviews/ReviewButton";

const ASSURANCES: Record<Assurance, string> = {
  INDEPENDENTLY_OBSERVED: "Proofboard fetched the outputs, and every check is deterministic.",
  MODEL_JUDGED: "A model gave some of the scores.",
  SELF_REPORTED: "Outputs were recorded elsewhere, or a remote scorer gave some of the scores.",
};

export function AssuranceBadge({ assurance }: { assurance: Assurance }) {
  return <Badge title={ASSURANCES[assurance]}>{words(assurance)}</Badge>;
}

interface Props {
  summary: ExperimentSummaryFragment;
  /** By default the first. */
  scorerId?: string;
}

function metricOf({ summary: { metrics }, scorerId }: Props) {
  return metrics.map(leading).find((one) => !scorerId || one.scorerId === scorerId);
}

export function Mean(props: Props) {
  const metric = metricOf(props);
  if (!metric) return UNKNOWN;
  const text = (value: number | null) => meanText(value, isRate(metric.scale));
  return (
    <strong
      className="number"
      title={`${metric.scorerName} over ${plural(metric.n, "row")}; 95% interval ${text(metric.low)} to ${text(metric.high)}`}
    >
      {text(metric.mean)}
    </strong>
  );
}

export function Decision(props: Props) {
  const versus = props.summary.comparisons
    .map(leading)
    .find(({ scorerId }) => scorerId === metricOf(props)?.scorerId);
  if (!versus) return null;
  const { tone, label } = decisionOf(versus);
  return (
    <Badge tone={tone} title={versus.conclusion}>
      {label}
    </Badge>
  );
}

/** For a column's head, beside those of `all`. */
export function Totals(props: Props & { all: readonly ExperimentSummaryFragment[] }) {
  const { isBaseline, meanLatencyMs } = props.summary;
  const facts = [
    costText(props.summary, props.all),
    meanLatencyMs !== null && duration(meanLatencyMs),
    judgingText(props.summary),
  ];
  return (
    <span className="row wrap number">
      {metricOf(props) && (
        <span className="sheet-mean">
          <Mean {...props} />
        </span>
      )}
      <Decision {...props} />
      {isBaseline && <Badge>baseline</Badge>}
      <Caveats summary={props.summary} metric={metricOf(props)} />
      <span className="muted small">{facts.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

interface VerdictProps {
  summaries: readonly ExperimentSummaryFragment[];
  scorerId?: string;
  /** The run whose judge can be checked from here. */
  run?: { id: string; ended: boolean };
  /** Follows a candidate's sentence. */
  after?: (summary: ExperimentSummaryFragment) => ReactNode;
}

export function Verdict({ summaries, scorerId, run, after }: VerdictProps) {
  const metric = summaries.map((summary) => metricOf({ summary, scorerId })).find(Boolean);
  const compared = summaries.flatMap((summary) =>
    summary.comparisons
      .filter((one) => one.scorerId === metric?.scorerId)
      .map((one) => ({ ...summary.column, ...leading(one), summary })),
  );
  const noVerdict = summaries[0]?.noVerdict;
  if (noVerdict) {
    return (
      <section aria-label="Verdict">
        <Notice tone="warn">
          {(compared.length ? compared : [{ id: "", conclusion: noVerdict }]).map(({ id, conclusion }) => (
            <p key={id}>{conclusion}</p>
          ))}
          <p>Picked rows are no fair sample. For a verdict, run all of the rows.</p>
        </Notice>
      </section>
    );
  }
  if (!metric || !compared.length) return null;
  return (
    <section className="card sheet-verdict" aria-label="Verdict">
      <div className="stack tight">
        {compared.map(({ id, conclusion, summary }) => (
          <p key={id}>
            {conclusion} {after?.(summary)}
          </p>
        ))}
        <p className="note">By {metric.scorerName}.</p>
        <UnstableRows summaries={summaries} />
        {run && metric.judgeCheck && (
          <div className="row">
            <ReviewButton
              scorerId={metric.scorerId}
              check={metric.judgeCheck}
              disabled={!run.ended}
              chooseRun={(open) => open(run.id)}
            />
          </div>
        )}
      </div>
      <IntervalPlot differences={compared} rate={isRate(metric.scale)} />
    </section>
  );
}
