import { X } from "lucide-react";
import { hasCode, messageOf, UNREACHABLE } from "../../../api/errors";
import { reconnecting } from "../../../api/live";
import { useCan } from "../../../api/session";
import { usePart, useStore } from "../../../api/store";
import { outageOf, stallOf, waitsText } from "../../../parts/frames";
import { shortfallOf } from "../../../parts/outcome";
import { Button } from "../../../ui/Button";
import { Notice } from "../../../ui/Notice";
import { type BoardModel, useBoard } from "../state/BoardModel";

function EndNotice({ model }: { model: BoardModel }) {
  const run = useStore(model.runner.ended);
  const shortfall = run && shortfallOf(run);
  if (!shortfall) return null;
  const dismiss = (
    <Button variant="quiet" small icon={X} label="Dismiss" onClick={() => model.runner.ended.set(null)} />
  );
  return (
    <Notice tone={shortfall.tone} actions={dismiss}>
      {shortfall.text + (run.progress.failed ? " Running again retries them." : "")}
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
  const outage = usePart(model.runner.active, (runs) => runs.filter(outageOf).map(waitsText)[0]);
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
      {outage && <Notice tone="warn">{outage}</Notice>}
      <EndNotice model={model} />
    </>
  );
}
