import { RotateCw } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { RescoreReviewDocument } from "../../api/generated";
import { BudgetField, budgetOf } from "../../parts/BudgetField";
import { hasEnded } from "../../parts/frames";
import { useLiveRun } from "../../parts/liveRun";
import { RunProgress } from "../../parts/RunProgress";
import { count, dollars, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { AgreementCard } from "./figures";
import type { Review } from "./ReviewPage";

function RescoreDialog({ reviewId }: { reviewId: string }) {
  const [usd, setUsd] = useState<number | null>(null);
  return (
    <FormDialog
      title="Score them again"
      description="The judge, as it is now, scores each labelled answer."
      submit="Score"
      onSubmit={() => mutate(RescoreReviewDocument, { input: { reviewId, budget: budgetOf(usd) } })}
    >
      <BudgetField value={usd} onChange={setUsd} />
    </FormDialog>
  );
}

export function Rescoring({ review }: { review: Review }) {
  const { id, scorerVersion, rescoring, agreement } = review;
  const run = useLiveRun(rescoring?.run)?.run ?? rescoring?.run;
  const running = run !== undefined && !hasEnded(run);
  const unscored = (agreement?.n ?? 0) - (rescoring?.after.n ?? 0);
  const again = (
    <Button
      small
      icon={RotateCw}
      needs="playground.update"
      busy={running}
      onClick={() => openDialog(<RescoreDialog reviewId={id} />)}
    >
      Score them again
    </Button>
  );
  return (
    <Section title="Try a better judge" actions={again}>
      <p className="muted">
        Edit the scorer’s rubric or model on the board, then score the labelled answers again to compare the
        two judges.
      </p>
      {running && <RunProgress run={run} />}
      {rescoring && !running && (
        <>
          <div className="review-cards">
            <AgreementCard title={`Before: version ${scorerVersion}`} of={rescoring.before} />
            <AgreementCard title={`After: version ${rescoring.scorerVersion}`} of={rescoring.after} />
            <div className="card stack tight number">
              <span className="muted">What changed</span>
              <span>{plural(rescoring.fixed, "disagreement")} resolved</span>
              <span>{count(rescoring.broken)} new</span>
              {rescoring.run.spent !== null && (
                <span className="note">It cost {dollars(rescoring.run.spent)}.</span>
              )}
            </div>
          </div>
          {unscored > 0 && (
            <Notice tone="warn">{`Left out, as the later judge has not scored them: ${plural(unscored, "labelled answer")}.`}</Notice>
          )}
          {rescoring.optimistic && (
            <Notice tone="warn">
              This is optimistic: the judge was edited with these labels in view. Score the board with it, and
              label more rows for a fair figure.
            </Notice>
          )}
        </>
      )}
    </Section>
  );
}
