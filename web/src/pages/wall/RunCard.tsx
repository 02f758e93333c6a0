import { useEffect } from "react";
import { Link } from "react-router";
import {
  type RunKind,
  type WallRunFragment,
  WallSummariesDocument,
  type WallSummariesQuery,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { hasEnded, outageOf, stallOf, waitsText } from "../../parts/frames";
import { Letter } from "../../parts/Letter";
import { outcomeOf } from "../../parts/outcome";
import { RunProgress } from "../../parts/RunProgress";
import { decisionOf, isRate, meanText, STOPS } from "../../parts/summaryText";
import { leading } from "../../parts/verdicts";
import { count, dollars, duration, moment, plural } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Prose } from "../../ui/Prose";
import { sideBySide } from "../experiments/addresses";

const SUMMARIES_EVERY_MS = 2_000;
const MOST_COLUMNS = 6;
const KINDS: Record<RunKind, string> = {
  BOARD: "Board run",
  SCORING: "Scoring",
  EXPERIMENT: "Experiment",
  RULE_TESTS: "Rule tests",
  CASE_GENERATION: "Writing test cases",
};

function useDetails(id: string, ended: boolean) {
  const { data, refresh } = useData(WallSummariesDocument, { id });
  useEffect(() => {
    if (ended) return;
    const timer = setInterval(refresh, SUMMARIES_EVERY_MS);
    return () => {
      clearInterval(timer);
      refresh();
    };
  }, [ended, refresh]);
  return data;
}

/** The board, the rules or the suite that the run is of. */
function subjectOf({ board }: WallRunFragment, details: WallSummariesQuery | undefined) {
  if (board) return { name: board.name, to: `/boards/${board.id}` };
  const [rule, ...others] = details?.run?.rules ?? [];
  if (rule && others.length)
    return { name: `${rule.name} and ${plural(others.length, "more rule")}`, to: "/rules" };
  if (rule) return { name: rule.name, to: `/rules/${rule.id}` };
  const [experiment] = details?.experiments.nodes ?? [];
  return experiment && { name: experiment.sourceName, to: sideBySide(experiment.run) };
}

type Summary = NonNullable<WallSummariesQuery["run"]>["summaries"][number];

function Summaries({ summaries, ended }: { summaries: Summary[]; ended: boolean }) {
  const scorer = summaries[0]?.metrics[0]?.scorerName;
  const verdicts = summaries.flatMap(({ verdict }) => verdict ?? []);
  const note = summaries[0]?.noVerdict ?? (ended && verdicts.length === 1 && verdicts[0]);
  return (
    <div className="stack tight grow">
      {scorer && <p className="note truncate wall-scorer">Mean of {scorer}</p>}
      {summaries
        .slice(0, MOST_COLUMNS)
        .map(({ column, metrics: [metric], comparisons: [versus], verdict }) => (
          <div key={column.letter} className="row">
            <Letter letter={column.letter} />
            <span className="grow truncate">
              {column.name} <span className="muted">{column.model}</span>
            </span>
            {versus && ended && (
              <Badge tone={decisionOf(leading(versus)).tone} title={verdict ?? undefined}>
                {decisionOf(leading(versus)).label}
              </Badge>
            )}
            {metric && (
              <strong className="number">{meanText(leading(metric).mean, isRate(metric.scale))}</strong>
            )}
          </div>
        ))}
      {summaries.length > MOST_COLUMNS && (
        <p className="note">and {plural(summaries.length - MOST_COLUMNS, "more column")}</p>
      )}
      {note && <p className="note">{note}</p>}
    </div>
  );
}

function Outcome({ run: { progress, spent, createdAt, endedAt } }: { run: WallRunFragment }) {
  const took = endedAt && duration(Date.parse(endedAt) - Date.parse(createdAt));
  return (
    <div className="row small muted number">
      <span className="grow">
        {count(progress.done)} of {plural(progress.total, "cell")} · {took}
      </span>
      {progress.failed > 0 && <span className="toned bad">{count(progress.failed)} failed</span>}
      {spent !== null && dollars(spent)}
    </div>
  );
}

export function RunCard({ run }: { run: WallRunFragment }) {
  const { id, kind, stopReason, error } = run;
  const ended = hasEnded(run);
  const details = useDetails(id, ended);
  const subject = subjectOf(run, details);
  const summaries = details?.run?.summaries ?? [];
  const failedScores = summaries
    .flatMap(({ metrics }) => metrics)
    .reduce((sum, one) => sum + one.failures, 0);
  const outcome = outcomeOf(run, failedScores);
  return (
    <article className="card stack" aria-label={subject?.name ?? KINDS[kind]}>
      <div>
        <div className="row">
          <h3 className="grow truncate">
            {subject ? <Link to={subject.to}>{subject.name}</Link> : KINDS[kind]}
          </h3>
          <Badge tone={outcome.tone}>{outcome.label}</Badge>
        </div>
        <p className="note">{[subject && KINDS[kind], moment(run.createdAt)].filter(Boolean).join(" · ")}</p>
      </div>
      <Summaries {...{ summaries, ended }} />
      {failedScores > 0 && <p className="toned warn small">{plural(failedScores, "score")} failed.</p>}
      {error && (
        <p className="toned bad small">
          <Prose text={stallOf(run) ?? error.message} />
        </p>
      )}
      {outageOf(run) && (
        <p className="toned warn small">
          <Prose text={waitsText(run)} />
        </p>
      )}
      {stopReason && <p className="toned warn small">{STOPS[stopReason]}.</p>}
      {ended ? <Outcome run={run} /> : <RunProgress run={run} />}
    </article>
  );
}
