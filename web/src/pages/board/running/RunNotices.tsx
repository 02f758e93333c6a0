import { X } from "lucide-react";
import { hasCode, messageOf, UNREACHABLE } from "../../../api/errors";
import type { RunStateFragment } from "../../../api/generated";
import { reconnecting } from "../../../api/live";
import { useCan } from "../../../api/session";
import { usePart, useStore } from "../../../api/store";
import { stallOf } from "../../../parts/frames";
import { STOPS } from "../../../parts/summaryText";
import { count, dollars, plural } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { type BoardModel, useBoard } from "../state/BoardModel";

/** Undefined for a run that did all that it was asked to. */
function shortfallOf({ status, stopReason, error, progress, spent }: RunStateFragment): string | undefined {
  const kept = `${count(progress.done)} of ${plural(progress.total, "cell")} finished${spent ? `, for ${dollars(spent)}` : ""}.`;
  if (status === "FAILED") return `The run failed. ${error?.message ?? ""} ${kept}`;
  if (status === "CANCELLED") return `The run was cancelled. ${kept}`;
  if (stopReason) return `${STOPS[stopReason]}. ${kept}`;
  if (progress.failed) return `${plural(progress.failed, "cell")} failed. Running again retries them.`;
}

function EndNotice({ model }: { model: BoardModel }) {
  const run = useStore(model.runner.ended);
  const shortfall = run && shortfallOf(run);
  if (!shortfall) return null;
  const intended = run.status === "CANCELLED" || run.stopReason === "DECIDED";
  const dismiss = (
    <Button variant="quiet" small icon={X} label="Dismiss" onClick={() => model.runner.ended.set(null)} />
  );
  return (
    <Notice tone={run.status === "FAILED" ? "bad" : intended ? "info" : "warn"} actions={dismiss}>
      {shortfall}
    </Notice>
  );
}

/** Why the board cannot run or be read, and what the last run left undone. */
export function RunNotices({ model }: { model: BoardModel }) {
  const { rowCount } = useBoard(model);
  const estimate = useStore(model.runner.estimate);
  const editable = useCan("playground.update");
  const failure = [useStore(model.rows.failure), useStore(model.failure)].find(Boolean);
  const awaitsConnection = useStore(reconnecting) && hasCode(failure, UNREACHABLE);
  const stall = usePart(model.runner.active, (runs) => runs.map(stallOf).find(Boolean));
  const refusal = editable && rowCount > 0 && estimate?.cells === 0 && estimate.refusal;
  return (
    <>
      {failure !== undefined && !awaitsConnection && (
        <Notice
          tone="bad"
          actions={
            <Button small onClick={model.refresh}>
              Try again
            </Button>
          }
        >
          {`The board may be out of date. ${messageOf(failure)}`}
        </Notice>
      )}
      {refusal && <Notice tone="warn">{`The board cannot run yet. ${refusal.message}`}</Notice>}
      {stall && <Notice tone="bad">{stall}</Notice>}
      <EndNotice model={model} />
    </>
  );
}
