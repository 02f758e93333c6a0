import "./labelling.css";
import { CircleCheck, Hourglass, Undo2, UserCheck } from "lucide-react";
import { useEffect, useMemo } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { useCan } from "../../api/session";
import { useStore } from "../../api/store";
import { SaveStatus } from "../../edits/SaveStatus";
import { RoundProgress } from "../../parts/RoundProgress";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Spinner } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { useTitle } from "../../ui/Page";
import { Labelling, type Review } from "./Labelling";
import { UNDO_KEY } from "./questions";
import { RowToLabel } from "./RowToLabel";
import { useKeys } from "./useKeys";

const SECOND_OPINION = "second-opinion";

function NothingLeft({ review, secondOpinion }: { review: Review; secondOpinion: boolean }) {
  const more = !secondOpinion && (
    <Link className="button plain" to={`?${SECOND_OPINION}`}>
      Give a second opinion
    </Link>
  );
  if (secondOpinion) return <EmptyState icon={CircleCheck} title="No row waits for your second opinion" />;
  if (review.labelledRows === review.totalRows)
    return <EmptyState icon={CircleCheck} title="Every row is labelled" actions={more} />;
  return (
    <EmptyState icon={Hourglass} title="Others are labelling the remaining rows" actions={more}>
      A row that they leave alone for five minutes will show here.
    </EmptyState>
  );
}

function guidance({ pairwise, choices, higherIsBetter }: Review, answers: number): string {
  if (pairwise) return answers > 2 ? "Rank 1 is the best. Answers may share a rank." : "";
  return choices.length ? "" : `${higherIsBetter ? "Higher" : "Lower"} is better.`;
}

export function LabellingPage() {
  const { id = "" } = useParams();
  const secondOpinion = useSearchParams()[0].has(SECOND_OPINION);
  const labelling = useMemo(() => new Labelling(id, secondOpinion), [id, secondOpinion]);
  const { review, items, steps, upToDate, failure } = useStore(labelling.state);
  const seesResults = useCan("playground.get");
  useTitle(review ? `Label ${review.name}` : "Label");
  useEffect(() => {
    void labelling.open();
    return () => labelling.close();
  }, [labelling]);
  useKeys((key) => (key === UNDO_KEY ? () => labelling.undo() : undefined), !failure);

  if (review === null)
    return (
      <EmptyState page icon={UserCheck} title="There is no such review">
        It may have been deleted, with its board.
      </EmptyState>
    );
  if (failure)
    return (
      <div className="load-failure">
        <Notice
          tone="bad"
          actions={
            <Button small onClick={() => labelling.open()}>
              Try again
            </Button>
          }
        >
          {failure}
        </Notice>
      </div>
    );
  if (!review) return <Spinner />;
  const [item] = items;
  return (
    <div className="page wide labelling">
      <div className="row wrap labelling-head">
        <h1 className="grow truncate">{review.name}</h1>
        <RoundProgress review={review} />
        <SaveStatus />
        <Button
          icon={Undo2}
          disabled={!steps.length}
          aria-keyshortcuts={UNDO_KEY}
          onClick={() => labelling.undo()}
        >
          Undo<kbd aria-hidden>{UNDO_KEY}</kbd>
        </Button>
        {seesResults && <Link to={`/reviews/${id}`}>Results</Link>}
      </div>
      {item && (
        <p className="text labelling-rubric" dir="auto" tabIndex={0}>
          <strong>{review.scorerName}</strong> {review.instructions}{" "}
          <span className="muted">{guidance(review, item.answers.length)}</span>
        </p>
      )}
      {item ? (
        <RowToLabel key={item.row.id} {...{ labelling, item }} />
      ) : upToDate ? (
        <NothingLeft {...{ review, secondOpinion }} />
      ) : (
        <Spinner />
      )}
      {review.completedRounds > 0 && review.countedRows < review.totalRows && (
        <Notice tone="good">
          {`Round ${review.completedRounds} is complete, and its labels count. Further ones do once this round ends.`}
        </Notice>
      )}
    </div>
  );
}
