import "./history.css";
import { ChartLine, GitCompareArrows, Tag } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { mutate } from "../../api/client";
import { BoardHistoryDocument, type HistoryRunFragment, SetRunLabelDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { runName, shortCommit } from "../../parts/runName";
import { ScorerSelect } from "../../parts/ScorerSelect";
import { isRate, meanText } from "../../parts/summaryText";
import { NotFound } from "../../shell/ErrorPages";
import { dollars, moment, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { FormDialog, openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Checkbox, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { HistoryPlot } from "./HistoryPlot";
import { isComplete, ownSummaries, scoresOf } from "./scores";

type Run = HistoryRunFragment;

function LabelDialog({ run }: { run: Run }) {
  const [label, setLabel] = useState(run.label ?? "");
  const save = () => mutate(SetRunLabelDocument, { input: { runId: run.id, label: label.trim() || null } });
  const hint = "A labelled run is kept and plotted. Without a label it is deleted in time.";
  return (
    <FormDialog title="Label the run" submit="Save" onSubmit={save}>
      <TextField label="Label" hint={hint} value={label} onChange={setLabel} />
    </FormDialog>
  );
}

function Scores({ run, scorer }: { run: Run; scorer?: string }) {
  return scoresOf(run, scorer).map(({ name, mean, low, high, scale }, at) => {
    const text = (value: number | null) => meanText(value, isRate(scale));
    return (
      <div key={at}>
        {name} <strong className="number">{text(mean)}</strong>{" "}
        <span className="note">
          ({text(low)} to {text(high)})
        </span>
      </div>
    );
  });
}

function columnsOf(scorer: string | undefined): TableColumn<Run>[] {
  return [
    {
      header: "Run",
      cell: (run) => (
        <>
          <Link to={`/runs/${run.id}`}>{moment(run.createdAt)}</Link>{" "}
          {run.label && <Badge>{run.label}</Badge>}{" "}
          {run.picked && <Badge tone="warn">picked rows, no verdict</Badge>}{" "}
          {!isComplete(run) && (
            <Badge tone="warn">{run.status === "COMPLETED" ? "incomplete" : words(run.status)}</Badge>
          )}
          <div className="note">{run.authorName}</div>
        </>
      ),
    },
    {
      header: "Commit",
      cell: ({ commit, branch }) => (
        <>
          {commit && <code title={commit}>{shortCommit(commit)}</code>} <span className="note">{branch}</span>
        </>
      ),
    },
    { header: "Scores", cell: (run) => <Scores {...{ run, scorer }} /> },
    { header: "Spent", kind: "number", cell: ({ spent }) => dollars(spent) },
    {
      header: "Actions",
      kind: "actions",
      cell: (run) => (
        <Button
          small
          variant="quiet"
          icon={Tag}
          needs="playground.update"
          disabled={!!run.picked}
          onClick={() => openDialog(<LabelDialog run={run} />)}
        >
          Label
        </Button>
      ),
    },
  ];
}

const unique = (names: readonly (string | null)[]) => [...new Set(names)].filter((name) => name !== null);

export function HistoryPage() {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const cursors = useCursors();
  const [filter, setFilter] = useState<{ onlyLabelled: boolean; label?: string }>({ onlyLabelled: true });
  const [chosenScorer, setScorer] = useState<string>();
  const [ticked, setTicked] = useState<Run[]>([]);
  const history = useData(BoardHistoryDocument, { id, ...filter, after: cursors.after }, { fresh: true });
  const [older, newer] = ticked.toSorted((one, other) => (one.createdAt < other.createdAt ? -1 : 1));

  function show(wanted: typeof filter) {
    setFilter(wanted);
    cursors.setTrail([]);
  }
  const tick: TableColumn<Run> = {
    header: "Selected",
    kind: "actions",
    cell: (run) => (
      <input
        type="checkbox"
        aria-label={`Select ${runName(run)}`}
        checked={ticked.some((one) => one.id === run.id)}
        onChange={({ target }) =>
          setTicked(target.checked ? [...ticked.slice(-1), run] : ticked.filter((one) => one.id !== run.id))
        }
      />
    ),
  };
  const compare = (
    <Button
      icon={GitCompareArrows}
      disabled={!newer}
      onClick={() => navigate(`/runs/${newer?.id}/against/${older?.id}`)}
    >
      Compare two runs
    </Button>
  );

  return (
    <Loaded from={history}>
      {({ board, runs }) => {
        if (!board) return <NotFound what="board" />;
        const metrics = runs.nodes.flatMap(ownSummaries).flatMap((summary) => summary.metrics);
        const scorers = unique(metrics.map(({ scorerName }) => scorerName));
        const scorer = scorers.find((name) => name === chosenScorer) ?? scorers[0];
        const labels = unique([filter.label ?? null, ...runs.nodes.map(({ label }) => label)]);
        const description = <Link to={`/boards/${id}`}>{board.name}</Link>;
        return (
          <Page title="History" description={description} actions={compare}>
            <div className="row wrap results-filters">
              <ScorerSelect
                scorers={scorers.map((name) => ({ scorerId: name, name }))}
                value={scorer}
                onChange={setScorer}
              />
              {(labels.length > 1 || filter.label) && (
                <select
                  aria-label="Label"
                  value={filter.label ?? ""}
                  onChange={({ target }) => show({ ...filter, label: target.value || undefined })}
                >
                  <option value="">Every label</option>
                  {labels.map((label) => (
                    <option key={label}>{label}</option>
                  ))}
                </select>
              )}
              <span className="grow" />
              <Checkbox
                label="Only labelled runs"
                value={filter.onlyLabelled}
                onChange={(onlyLabelled) => show({ onlyLabelled })}
              />
            </div>
            {scorer && (
              <HistoryPlot runs={runs.nodes.filter(({ label }) => label).reverse()} scorer={scorer} />
            )}
            {runs.nodes.length ? (
              <Table
                label="Runs"
                columns={[tick, ...columnsOf(scorer)]}
                items={runs.nodes}
                keyOf={(run) => run.id}
              />
            ) : (
              <EmptyState icon={ChartLine} title={filter.onlyLabelled ? "No labelled runs" : "No runs"}>
                Run its file with <code>--label main</code>, or show all runs and label one.
              </EmptyState>
            )}
            <Pager cursors={cursors} page={runs.pageInfo} />
          </Page>
        );
      }}
    </Loaded>
  );
}
