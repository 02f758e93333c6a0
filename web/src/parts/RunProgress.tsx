import type { RunStateFragment } from "../api/generated";
import { count, dollars } from "../text/format";
import { outageOf, stallOf, waitsText } from "./frames";

function doing(run: RunStateFragment): string {
  const { status, kind, waitingFor, progress } = run;
  if (stallOf(run)) return "Waiting for the database";
  if (status === "WAITING")
    return `Waiting for ${waitingFor?.board?.name ?? "another run"} to free the target`;
  if (status === "QUEUED") return "Starting…";
  const answered = progress.done + progress.failed + progress.skipped + progress.cancelled;
  const tally = `${count(progress.settled)} of ${count(progress.total)}`;
  const outage = outageOf(run);
  if (outage) return `${tally}, waiting for ${outage.providerName}`;
  const done = kind === "SCORING" || answered === progress.total ? `Scoring ${tally}` : tally;
  return run.waits.length ? `${done}, at the rate limit` : done;
}

export function RunProgress({ run }: { run: RunStateFragment }) {
  const { settled, total, failed } = run.progress;
  return (
    <div className="run-progress small number">
      <div className="row">
        <span className="grow truncate" title={waitsText(run) || doing(run)}>
          {doing(run)}
        </span>
        {failed > 0 && <span className="toned bad">{count(failed)} failed</span>}
        {run.spent !== null && <span className="muted">{dollars(run.spent)}</span>}
      </div>
      <progress aria-label="Cells finished" value={settled} max={Math.max(1, total)} />
    </div>
  );
}
