import { UserCheck } from "lucide-react";
import { Link } from "react-router";
import { ReviewListDocument, type ReviewListQuery } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { ListPage } from "../../parts/ListPage";
import { RoundProgress } from "../../parts/RoundProgress";
import { moment, percent, plural, UNKNOWN } from "../../text/format";
import { useCursors } from "../../ui/Pager";
import type { TableColumn } from "../../ui/Table";

type Column = TableColumn<ReviewListQuery["list"]["nodes"][number]>;

const AGREEMENT: Column = {
  header: "Judge agrees",
  kind: "number",
  cell: ({ agreement }) =>
    agreement ? `${percent(agreement.rate)} of ${plural(agreement.n, "answer")}` : UNKNOWN,
};

export function ReviewsPage() {
  const cursors = useCursors();
  const seesResults = useCan("playground.get");
  const columns: Column[] = [
    {
      header: "Board",
      cell: ({ id, name }) => (
        <Link className="text" to={seesResults ? `/reviews/${id}` : `/reviews/${id}/label`}>
          {name}
        </Link>
      ),
    },
    { header: "Scorer", cell: ({ scorerName }) => scorerName },
    { header: "Progress", cell: (review) => <RoundProgress review={review} /> },
    ...(seesResults ? [AGREEMENT] : []),
    { header: "Started", kind: "number", cell: ({ createdAt }) => moment(createdAt) },
  ];
  return (
    <ListPage
      title="Reviews"
      description="People label a random sample of answers, which checks a judge and corrects its verdict."
      actions={null}
      from={useData(ReviewListDocument, { after: cursors.after })}
      cursors={cursors}
      columns={columns}
      empty={{
        icon: UserCheck,
        title: "No review yet",
        actions: null,
        children: seesResults
          ? "Run a board that has a judge, then choose “Check the judge” below its verdict."
          : "There is nothing to label until someone starts one.",
      }}
    />
  );
}
