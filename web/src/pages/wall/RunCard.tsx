import { useEffect } from "react";
import { Link } from "react-router";
import {
  type RunKind,
  type RunStatus,
  type WallRunFragment,
  WallSummariesDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { hasEnded, stallOf } from "../../parts/frames";
import { Letter } from "../../parts/Letter";
import { RunProgress } from "../../parts/RunProgress";
import { DECISIONS, isRate, meanText, STOPS } from "../../parts/summaryText";
import { count, dollars, duration, moment, plural, words } from "../../text/format";
import { Badge, type Tone } from "../../ui/Badge";
import { Prose } from "../../ui/Prose";

const SUMMARIES_EVERY_MS = 2_000;
const MOST_COLUMNS = 6;
const TONES: Record<RunStatus, Tone> = {
  QUEUED: "neutral",
  WAITING: "warn",
  RUNNING: "info",
  COMPLETED: "good",
  CANCELLED: "neutral",
  FAILED: "bad",
};
const KINDS: Record<RunKind, string> = {
  BOARD: "Board run",
  SCORING: "Scoring",
  EXPERIMENT: "Experiment",
  RULE_TESTS: "Rule tests",
  CASE_GENERATION: "Writing test cases",
};

function Summaries({ id, ended }: { id: string; ended: boolean }) {
  const { data, refresh } = useData(WallSummariesDocument, { id });
  useEffect(() => {
    if (ended) return;
    const timer = setInterval(refresh, SUMMARIES_EVERY_MS);
    return () => {
      clearInterval(timer);
      refresh();
    };
  }, [ended, refresh]);

  const summaries = data?.run?.summaries ?? [];
  const scorer = summaries[0]?.metrics[0]?.scorerName;
  const verdicts = summaries.flatMap(({ verdict }) => verdict ?? []);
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
              <Badge tone={DECISIONS[versus.decision].tone} title={verdict ?? undefined}>
                {DECISIONS[versus.decision].label}
              </Badge>
            )}
            {metric && <strong className="number">{meanText(metric.mean, isRate(metric.scale))}</strong>}
          </div>
        ))}
      {summaries.length > MOST_COLUMNS && (
        <p className="note">and {plural(summaries.length - MOST_COLUMNS, "more column")}</p>
      )}
      {ended && verdicts.length === 1 && <p className="note">{verdicts[0]}</p>}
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
  const { id, board, kind, status, stopReason, error } = run;
  const ended = hasEnded(run);
  return (
    <article className="card stack" aria-label={board?.name ?? KINDS[kind]}>
      <div>
        <div className="row">
          <h4 className="grow truncate">
            {board ? <Link to={`/boards/${board.id}`}>{board.name}</Link> : KINDS[kind]}
          </h4>
          {stallOf(run) ? (
            <Badge tone="bad">Stalled</Badge>
          ) : (
            <Badge tone={TONES[status]}>{words(status)}</Badge>
          )}
        </div>
        <p className="note">{[board && KINDS[kind], moment(run.createdAt)].filter(Boolean).join(" · ")}</p>
      </div>
      <Summaries id={id} ended={ended} />
      {error && (
        <p className="toned bad small">
          <Prose text={stallOf(run) ?? error.message} />
        </p>
      )}
      {stopReason && <p className="toned warn small">{STOPS[stopReason]}.</p>}
      {ended ? <Outcome run={run} /> : <RunProgress run={run} />}
    </article>
  );
}
