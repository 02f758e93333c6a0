import { ListChecks } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import { ScoreTraceDocument, type TraceInFullQuery, type TraceScoreFragment } from "../../api/generated";
import { ScoreChips } from "../../parts/ScoreChips";
import { type ScorerChoice, ScorerChecklist } from "../../parts/ScorerChecklist";
import { ScoreReasons } from "../../parts/ScoreReasons";
import { Button } from "../../ui/Button";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { Section } from "../../ui/Page";

export type FullTrace = NonNullable<TraceInFullQuery["trace"]>;

function ScoreDialog({ id, onScored }: { id: string; onScored: (scores: TraceScoreFragment[]) => void }) {
  const [scorers, setScorers] = useState<ScorerChoice[]>([]);
  const scorerIds = scorers.map((scorer) => scorer.id);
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
      <ScorerChecklist value={scorers} onChange={setScorers} />
    </FormDialog>
  );
}

/** Those of its cell, and any that were asked for on this page. */
export function TraceScores({ trace }: { trace: FullTrace }) {
  const [fresh, setFresh] = useState<TraceScoreFragment[]>([]);
  const stored = (trace.cell?.scores ?? []).filter(
    ({ scorerId }) => !fresh.some((one) => one.scorerId === scorerId),
  );
  const action = (
    <Button
      small
      icon={ListChecks}
      needs={["playground.update", "playground.list", "dataset.read_body"]}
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
