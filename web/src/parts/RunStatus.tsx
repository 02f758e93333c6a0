import { Square } from "lucide-react";
import { mutate } from "../api/client";
import { CancelRunDocument, type RunStateFragment } from "../api/generated";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { hasEnded } from "./frames";
import { shortfallOf } from "./outcome";
import { RunProgress } from "./RunProgress";

interface Props {
  run: RunStateFragment;
  doing: string;
  /** Names the run, where a page shows several. */
  of?: string;
}

/** A run's progress while it works, and afterwards why it stopped short, if it did. */
export function RunStatus({ run, doing, of }: Props) {
  if (!hasEnded(run)) {
    return (
      <div className="card row">
        <strong className="truncate">{of ? `${doing} ${of}` : doing}</strong>
        <div className="grow">
          <RunProgress run={run} />
        </div>
        <Button
          small
          icon={Square}
          needs="playground.update"
          onClick={() => mutate(CancelRunDocument, { runId: run.id })}
        >
          Cancel
        </Button>
      </div>
    );
  }
  const shortfall = shortfallOf(run);
  return shortfall && <Notice tone={shortfall.tone}>{(of ? `${of}: ` : "") + shortfall.text}</Notice>;
}
