import { FlaskConical, GitCompareArrows } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { type ExperimentFactsFragment, ExperimentListDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { Caveats } from "../../parts/Caveats";
import { hasEnded } from "../../parts/frames";
import { ListPage } from "../../parts/ListPage";
import { useRefetchWhileRunning } from "../../parts/liveRun";
import { judgingText } from "../../parts/summaryText";
import { dollars, moment } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { useCursors } from "../../ui/Pager";
import type { TableColumn } from "../../ui/Table";
import { against, sideBySide } from "./addresses";
import { Decision, Mean } from "./summaries";

export const EXPERIMENT_COLUMNS: TableColumn<ExperimentFactsFragment>[] = [
  {
    header: "Name",
    cell: ({ id, name, column, run }) => (
      <>
        <Link className="text" to={`/experiments/${id}`}>
          {name}
        </Link>{" "}
        {!hasEnded(run) && <Badge tone="info">running</Badge>}
        {(run.status === "CANCELLED" || run.status === "FAILED" || run.progress.cancelled > 0) && (
          <Badge tone="warn">{run.status === "FAILED" ? "run failed" : "cancelled"}</Badge>
        )}
        <div className="note">{column.model}</div>
      </>
    ),
  },
  {
    header: "Score",
    cell: ({ summary }) => (
      <div className="row wrap">
        <Mean summary={summary} /> <span className="note">{summary.metrics[0]?.scorerName}</span>
        <Caveats summary={summary} metric={summary.metrics[0]} />
      </div>
    ),
  },
  {
    header: "Against its baseline",
    cell: ({ id, baseline, summary }) =>
      baseline && (
        <div className="row">
          <Decision summary={summary} />
          <Link to={against({ id }, baseline)}>What changed</Link>
        </div>
      ),
  },
  {
    header: "Cost",
    kind: "number",
    cell: ({ summary: { cost, costPerAnswer, judgeCost } }) => (
      <>
        {dollars(cost)}
        {costPerAnswer && <div className="note">{dollars(costPerAnswer)} per answer</div>}
        <div className="note">{judgingText({ judgeCost })}</div>
      </>
    ),
  },
  { header: "Made", kind: "number", cell: ({ createdAt }) => moment(createdAt) },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ run }) => run.columns.length > 1 && <Link to={sideBySide(run)}>Side by side</Link>,
  },
];

export function ExperimentsPage() {
  const cursors = useCursors();
  const navigate = useNavigate();
  const list = useData(ExperimentListDocument, { after: cursors.after });
  useRefetchWhileRunning(list.data?.list.nodes.map(({ run }) => run) ?? []);
  const [ticked, setTicked] = useState<ExperimentFactsFragment[]>([]);
  const order = ({ run, column }: ExperimentFactsFragment) => run.createdAt + column.letter;
  const [older, newer] = ticked.toSorted((one, other) => (order(one) < order(other) ? -1 : 1));

  const tick: TableColumn<ExperimentFactsFragment> = {
    header: "Selected",
    kind: "actions",
    cell: (experiment) => (
      <input
        type="checkbox"
        aria-label={`Select ${experiment.name}`}
        checked={ticked.some(({ id }) => id === experiment.id)}
        onChange={({ target }) =>
          setTicked(
            target.checked
              ? [...ticked.slice(-1), experiment]
              : ticked.filter(({ id }) => id !== experiment.id),
          )
        }
      />
    ),
  };
  return (
    <ListPage
      title="Experiments"
      description="Results that were kept. Select any two to see what changed between them."
      actions={
        <Button
          variant="primary"
          icon={GitCompareArrows}
          disabled={!newer}
          onClick={() => older && newer && navigate(against(newer, older))}
        >
          Compare
        </Button>
      }
      from={list}
      cursors={cursors}
      columns={[tick, ...EXPERIMENT_COLUMNS]}
      empty={{
        icon: FlaskConical,
        title: "No experiment yet",
        children: "Run a board and press “Save results”, or run variants over a suite.",
        actions: (
          <>
            <Link className="button primary" to="/">
              Go to the latest board
            </Link>
            <Link className="button plain" to="/suites">
              Suites
            </Link>
          </>
        ),
      }}
    />
  );
}
