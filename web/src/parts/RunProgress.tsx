import type { RunStateFragment } from "../api/generated";
import { count, dollars } from "../text/format";
import { stallOf } from "./frames";

function doing(run: RunStateFragment): string {
  const { status, kind, waitingFor, progress } = run;
  if (stallOf(run)) return "Waiting for the database";
  if (status === "WAITING")
    return `Waiting for ${waitingFor?.board?.name ?? "another run"} to free the target`;
  if (status === "QUEUED") return "Starting…";
  const answered = progress.done + progress.failed + progress.skipped + progress.cancelled;
  const tally = `${count(progress.settled)} of ${count(progress.total)}`;
  return kind === "SCORING" || answered === progress.total ? `Scoring ${tally}` : tally;
}

export function RunProgress({ run }: { run: RunStateFragment }) {
  const { settled, total, failed } = run.progress;
  return (
    <div className="run-progress small number">
      <div className="row">
        <span className="grow truncate" title={doing(run)}>
          {doing(run)}
        </span>
        {failed > 0 && <span className="toned bad">{count(failed)} failed</span>}
        {run.spent !== null && <span className="muted">{dollars(run.spent)}</span>}
      </div>
      <progress aria-label="Cells finished" value={settled} max={Math.max(1, total)} />
    </div>
  );
}
