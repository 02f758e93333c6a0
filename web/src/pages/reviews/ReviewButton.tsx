import { UserCheck } from "lucide-react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import { type JudgeCheckFactsFragment, StartReviewDocument } from "../../api/generated";
import { Button } from "../../ui/Button";

interface Props {
  scorerId: string;
  /** Null for a `human` scorer. */
  check: JudgeCheckFactsFragment | null;
  disabled: boolean;
  /** Calls `open` with the run to review, now or after a question. */
  chooseRun: (open: (runId: string) => Promise<void>) => Promise<void>;
}

/** Opens a scorer's review of a run, which it starts if there is none. */
export function ReviewButton({ scorerId, check, disabled, chooseRun }: Props) {
  const navigate = useNavigate();

  async function open(runId: string) {
    const { review } = await mutate(StartReviewDocument, { input: { runId, scorerId } });
    if (review) await navigate(`/reviews/${review.id}`);
  }

  return (
    <Button
      small
      variant="quiet"
      icon={UserCheck}
      needs={["review.label", "dataset.read_body"]}
      disabled={disabled}
      onClick={() => chooseRun(open)}
    >
      {!check ? "Label answers" : check.agreement ? "Open the review" : "Check the judge"}
    </Button>
  );
}
