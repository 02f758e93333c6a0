import { ListChecks } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import {
  ScoreTraceDocument,
  type TraceInFullQuery,
  type TraceScoreFragment,
  TraceScorersDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { ScoreChips } from "../../parts/ScoreChips";
import { ScoreReasons } from "../../parts/ScoreReasons";
import { Button } from "../../ui/Button";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";

export type FullTrace = NonNullable<TraceInFullQuery["trace"]>;

function ScoreDialog({ id, onScored }: { id: string; onScored: (scores: TraceScoreFragment[]) => void }) {
  const [scorerIds, setScorerIds] = useState<string[]>([]);
  const score = async () =>
    onScored((await mutate(ScoreTraceDocument, { input: { traceId: id, scorerIds } })).scores ?? []);
  return (
    <FormDialog
      title="Score this trace"
      description="The scores are shown here, and not stored."
      submit="Score"
      disabled={!scorerIds.length}
      onSubmit={score}
    >
      <Loaded from={useData(TraceScorersDocument, {})}>
        {({ scorers: { nodes } }) => (
          <div className="stack tight">
            {!nodes.length && (
              <p className="muted">There is no scorer yet. Make one under Scorers on a board.</p>
            )}
            {nodes.map(({ id, name, paid, usable }) => (
              <Checkbox
                key={id}
                label={paid ? `${name} (makes a call)` : name}
                disabled={!usable}
                value={scorerIds.includes(id)}
                onChange={(on) =>
                  setScorerIds(on ? [...scorerIds, id] : scorerIds.filter((one) => one !== id))
                }
              />
            ))}
          </div>
        )}
      </Loaded>
    </FormDialog>
  );
}

/** Those of its cell, and any that were asked for on this page. */
export function TraceScores({ trace }: { trace: FullTrace }) {
  const [fresh, setFresh] = useState<TraceScoreFragment[]>([]);
  const needs = useCan("dataset.read_body") ? "playground.update" : "dataset.read_body";
  const stored = (trace.cell?.scores ?? []).filter(
    ({ scorerId }) => !fresh.some((one) => one.scorerId === scorerId),
  );
  const action = (
    <Button
      small
      icon={ListChecks}
      needs={needs}
      disabled={trace.error !== null && !trace.finishReason}
      onClick={() => openDialog(<ScoreDialog id={trace.id} onScored={setFresh} />)}
    >
      Score…
    </Button>
  );
  return (
    <Section title="Scores" actions={action}>
      {stored.length + fresh.length === 0 && <p className="muted">None yet.</p>}
      {[...fresh, ...stored].map((score) => {
        const judge =
          stored.includes(score) && trace.judges.find((one) => one.score?.scorerId === score.scorerId);
        return (
          <div key={score.scorerId} className="stack tight">
            <div className="row">
              <ScoreChips scores={[score]} />
              {judge && (
                <Link className="small" to={`/traces/${judge.id}`}>
                  The judge’s call
                </Link>
              )}
            </div>
            <ScoreReasons score={score} />
          </div>
        );
      })}
    </Section>
  );
}
