import { Download, Ellipsis, Tags, Trash2, Upload, UserCheck, UserPlus } from "lucide-react";
import { Link, useNavigate, useParams } from "react-router";
import { mutate } from "../../api/client";
import { downloadFrom } from "../../api/files";
import { DeleteReviewDocument, ReviewResultsDocument, type ReviewResultsQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { IntervalPlot } from "../../parts/IntervalPlot";
import { RoundProgress } from "../../parts/RoundProgress";
import { isRate } from "../../parts/summaryText";
import { plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Menu } from "../../ui/Menu";
import { Notice } from "../../ui/Notice";
import { Page, Section } from "../../ui/Page";
import { ImportDialog, InviteDialog } from "./dialogs";
import { Disagreements } from "./Disagreements";
import { AgreementCard } from "./figures";
import { Rescoring } from "./Rescoring";

export type Review = NonNullable<ReviewResultsQuery["review"]>;

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

function Verdicts({ review }: { review: Review }) {
  const own = (review.run?.summaries ?? []).flatMap(({ column, comparisons }) =>
    comparisons.filter(({ scorerId }) => scorerId === review.scorerId).map((one) => ({ ...column, ...one })),
  );
  const corrected = own.flatMap(({ letter, name, corrected }) =>
    corrected ? { letter, name, ...corrected } : [],
  );
  const groups = [
    { title: "Corrected by people’s labels", compared: corrected },
    { title: review.scorerKind === "human" ? "By people’s labels" : "The judge alone", compared: own },
  ];
  return groups
    .filter(({ compared }) => compared.length)
    .map(({ title, compared }) => (
      <section key={title} className="card sheet-verdict" aria-label={title} tabIndex={0}>
        <div className="stack tight">
          <strong>{title}</strong>
          {compared.map(({ letter, sentence }) => (
            <p key={letter}>{sentence}</p>
          ))}
        </div>
        <IntervalPlot differences={compared} rate={isRate(review.scale)} />
      </section>
    ));
}

function Actions({ review }: { review: Review }) {
  const { id, name, countedRows, totalRows } = review;
  const navigate = useNavigate();
  const remove = () =>
    confirmThen({
      title: `Delete the review of “${name}”?`,
      description: "The labels that were given in it go with it, and no longer correct any verdict.",
      submit: "Delete",
      onSubmit: () => mutate(DeleteReviewDocument, { id }).then(() => navigate("/reviews")),
    });
  return (
    <>
      <Menu
        align="end"
        button={{ icon: Ellipsis, label: "Options" }}
        items={[
          {
            label: "Invite a reviewer…",
            icon: UserPlus,
            needs: "key.manage",
            run: () => openDialog(<InviteDialog reviewId={id} />),
          },
          {
            label: "Import labels…",
            icon: Upload,
            needs: ["playground.update", "review.label", "dataset.read_body"],
            run: () => openDialog(<ImportDialog reviewId={id} />),
          },
          ...Object.entries(FORMATS).map(([format, label]) => ({
            label: `Export labels as ${label}`,
            icon: Download,
            needs: "dataset.read_body" as const,
            run: () => downloadFrom(`/api/v1/reviews/${id}/labels.${format}`, `${name} labels.${format}`),
          })),
          "divider",
          { label: "Delete…", icon: Trash2, needs: "playground.delete", danger: true, run: remove },
        ]}
      />
      <Button
        variant="primary"
        icon={Tags}
        needs="review.label"
        onClick={() => navigate(`/reviews/${id}/label`)}
      >
        {countedRows < totalRows ? "Label answers" : "Open the labels"}
      </Button>
    </>
  );
}

function Results({ review }: { review: Review }) {
  const { name, scorerName, scorerVersion, run, agreement, agreementBetweenPeople: between } = review;
  const waiting = review.labelledRows - review.countedRows;
  const description = (
    <>
      Checks <strong>{scorerName}</strong>, version {scorerVersion}, on {plural(review.totalRows, "row")}.{" "}
      {run?.board && <Link to={`/boards/${run.board.id}`}>Open the board</Link>}
    </>
  );
  return (
    <Page title={`Review of ${name}`} description={description} actions={<Actions review={review} />}>
      <div className="review-cards">
        <div className="card stack tight">
          <span className="muted">Labels</span>
          <RoundProgress review={review} />
          {waiting > 0 && (
            <span className="note">
              {plural(waiting, "more row")} will count once those before are labelled.
            </span>
          )}
        </div>
        {agreement && <AgreementCard title="The judge agrees with people" of={agreement} />}
        {between && <AgreementCard title="People agree with each other" of={between} />}
      </div>
      {!review.completedRounds && (
        <Notice>
          {`There is a verdict by people’s labels once the first ${plural(review.roundEnd, "row")} have them. Reviewers see no column names and no scores.`}
        </Notice>
      )}
      <Verdicts review={review} />
      {agreement && (
        <>
          <Rescoring review={review} />
          <Section title="Where the judge and people disagree">
            <Disagreements review={review} />
          </Section>
        </>
      )}
    </Page>
  );
}

export function ReviewPage() {
  const { id = "" } = useParams();
  const found = useData(ReviewResultsDocument, { id });
  return (
    <Loaded from={found}>
      {({ review }) =>
        review ? (
          <Results review={review} />
        ) : (
          <EmptyState page icon={UserCheck} title="There is no such review">
            It may have been deleted, with its board.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
