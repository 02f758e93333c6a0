import { Database } from "lucide-react";
import { useState } from "react";
import { type DisagreementPageFragment, ReviewDisagreementsDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { Letter } from "../../parts/Letter";
import { ownInput } from "../../parts/ownInput";
import { ScoreChips } from "../../parts/ScoreChips";
import { count, plural } from "../../text/format";
import { asText } from "../../text/json";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Pager, useCursors } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { PromoteDialog } from "../datasets/PromoteDialog";
import { KeepAsCase } from "./KeepAsCase";
import { LabelBadge } from "./figures";
import type { Review } from "./ReviewPage";

const MOST_SHOWN = 4_000;

function Text({ value }: { value: unknown }) {
  const text = asText(value, 2).slice(0, MOST_SHOWN);
  return (
    text && (
      <p className="block text" dir="auto" tabIndex={0}>
        {text}
      </p>
    )
  );
}

function Disagreement({
  found,
  ofRule,
}: {
  found: DisagreementPageFragment["nodes"][number];
  ofRule: boolean;
}) {
  const { cell, baseline, score, labels } = found;
  return (
    <article className="card disagreement">
      <div className="stack tight">
        <div className="row">
          <Letter letter={cell.column.letter} /> <strong>Row {count(cell.row.index + 1)}</strong>
        </div>
        <Text value={ownInput(cell.row.input)} />
        <Text value={cell.output} />
        {baseline && (
          <>
            <div className="row">
              <Letter letter={baseline.column.letter} /> <span className="muted">Compared with</span>
            </div>
            <Text value={baseline.output} />
          </>
        )}
      </div>
      <div className="stack tight">
        <div className="row">
          <strong>The judge</strong> <ScoreChips scores={[score]} />
        </div>
        <Text value={score.reasoning} />
      </div>
      <div className="stack tight">
        {labels.map((label) => (
          <div key={label.id} className="stack tight">
            <div className="row">
              <strong className="truncate">{label.authorName}</strong> <LabelBadge label={label} />
            </div>
            <Text value={label.note} />
          </div>
        ))}
        <div className="row wrap">
          <KeepAsCase cellId={cell.id} ruleScorerId={ofRule ? score.scorerId : undefined} />
          <Button
            small
            icon={Database}
            needs="playground.update"
            onClick={() => openDialog(<PromoteDialog cellId={cell.id} />)}
          >
            Keep in a dataset…
          </Button>
        </div>
      </div>
    </article>
  );
}

function List({ review, later }: { review: Review; later: boolean }) {
  const cursors = useCursors();
  return (
    <Loaded from={useData(ReviewDisagreementsDocument, { id: review.id, after: cursors.after, later })}>
      {({ review: found }) => {
        const page = found?.disagreements ?? found?.rescoring?.disagreements;
        if (!(later ? review.rescoring?.after : review.agreement)?.n)
          return <p className="muted">This judge has scored none of the labelled answers.</p>;
        if (!page?.totalCount)
          return <p className="muted">They agree on every answer that both have graded.</p>;
        return (
          <>
            <p className="muted">{plural(page.totalCount, "answer")}.</p>
            {page.nodes.map((one) => (
              <Disagreement key={one.cell.id} found={one} ofRule={review.scorerKind === "rule"} />
            ))}
            <Pager cursors={cursors} page={page.pageInfo} />
          </>
        );
      }}
    </Loaded>
  );
}

export function Disagreements({ review }: { review: Review }) {
  const [judge, setJudge] = useState<"first" | "later">("first");
  const options = [
    { value: "first", label: "The review’s judge" },
    { value: "later", label: "The later judge" },
  ] as const;
  return (
    <>
      {review.rescoring && (
        <div className="row">
          <Segmented label="Judge" value={judge} options={options} onChange={setJudge} />
        </div>
      )}
      <List key={judge} review={review} later={judge === "later"} />
    </>
  );
}
