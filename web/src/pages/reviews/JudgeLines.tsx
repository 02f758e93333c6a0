import "./reviews.css";
import { mutate, query } from "../../api/client";
import {
  type BoardScorerFragment,
  type ColumnSummaryFragment,
  RunToReviewDocument,
  ScoreBoardDocument,
  type ScoreBoardInput,
} from "../../api/generated";
import { followRun } from "../../parts/liveRun";
import { Badge } from "../../ui/Badge";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { ReviewButton } from "./ReviewButton";

interface Props {
  boardId: string;
  budget: () => ScoreBoardInput["budget"];
  scorers: readonly BoardScorerFragment[];
  summaries: readonly ColumnSummaryFragment[];
  running: boolean;
  /** The first scorer's own verdict, where a corrected one has taken its place. */
  uncorrected?: string;
}

async function scoredRun(input: ScoreBoardInput): Promise<string> {
  const { run } = await mutate(ScoreBoardDocument, { input });
  const runId = run?.id ?? "";
  await new Promise<void>((complete, error) => followRun(runId, { next: () => undefined, complete, error }));
  return runId;
}

/** A line for each of a board's scorers that people can check, or whose scores they give. */
export function JudgeLines({ boardId, budget, scorers, summaries, running, uncorrected }: Props) {
  async function chooseRun({ id, version }: BoardScorerFragment, open: (runId: string) => Promise<void>) {
    const run = (await query(RunToReviewDocument, { id: boardId })).board?.runToReview;
    if (run?.summaries[0]?.metrics.some((one) => one.scorerId === id && one.scorerVersion === version))
      return open(run.id);
    openDialog(
      <FormDialog
        title="Score the board first?"
        description="A review is of one run, and no one run has all of these answers and scores. Scoring gathers them. It asks for no new answer, and pays only for the scores that are missing."
        submit="Score and review"
        needs="playground.update"
        onSubmit={async () => open(await scoredRun({ boardId, budget: budget() }))}
      />,
    );
  }

  return scorers.map((scorer, place) => {
    const check = summaries[0]?.metrics.find(({ scorerId }) => scorerId === scorer.id)?.judgeCheck;
    if (!summaries.length || (!check && scorer.kind !== "human")) return null;
    const alone = !place && uncorrected && `The judge alone: ${uncorrected}`;
    return (
      <div key={scorer.id} className="judge-line small">
        <strong>{scorer.name}</strong>
        {check && <Badge tone={check.checked && !check.optimistic ? "info" : "warn"}>{check.text}</Badge>}
        {alone && (
          <span className="muted truncate" title={alone}>
            {alone}
          </span>
        )}
        <ReviewButton
          scorerId={scorer.id}
          check={check ?? null}
          disabled={running}
          chooseRun={(open) => chooseRun(scorer, open)}
        />
      </div>
    );
  });
}
