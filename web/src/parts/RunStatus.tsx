import { Square } from "lucide-react";
import { mutate } from "../api/client";
import { CancelRunDocument, type RunStateFragment } from "../api/generated";
import { count } from "../text/format";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { hasEnded } from "./frames";
import { RunProgress } from "./RunProgress";
import { STOPS } from "./summaryText";

/** A run's progress while it works, and afterwards why it stopped short, if it did. */
export function RunStatus({ run, doing }: { run: RunStateFragment; doing: string }) {
  const { id: runId, status, stopReason, error, progress } = run;
  if (!hasEnded(run)) {
    return (
      <div className="card row">
        <strong>{doing}</strong>
        <div className="grow">
          <RunProgress run={run} />
        </div>
        <Button
          small
          icon={Square}
          needs="playground.update"
          onClick={() => mutate(CancelRunDocument, { runId })}
        >
          Cancel
        </Button>
      </div>
    );
  }
  if (status === "FAILED") return <Notice tone="bad">{error?.message ?? "The run failed."}</Notice>;
  const cause = stopReason ? STOPS[stopReason] : status === "CANCELLED" && "The run was cancelled";
  if (!cause) return null;
  return (
    <Notice tone={stopReason === "DECIDED" ? "info" : "warn"}>
      {`${cause}, with ${count(progress.done)} of ${count(progress.total)} cells answered.`}
    </Notice>
  );
}
