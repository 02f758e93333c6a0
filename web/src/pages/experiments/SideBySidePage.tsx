import { ChartScatter, Layers } from "lucide-react";
import { useState } from "react";
import { Link, useParams } from "react-router";
import {
  type ExperimentSummaryFragment,
  RunCellsDocument,
  SideBySideDocument,
  type SideBySideQuery,
  type SliceInput,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { CostPlots } from "../../parts/CostPlots";
import { hasEnded } from "../../parts/frames";
import { cellsOnAPage, inRows, useLiveRun } from "../../parts/liveRun";
import { ReportButton } from "../../parts/ReportButton";
import { runName } from "../../parts/runName";
import { RunStatus } from "../../parts/RunStatus";
import { ScorerSelect } from "../../parts/ScorerSelect";
import { SliceFilter } from "../../parts/slices/SliceFilter";
import { isRate } from "../../parts/summaryText";
import { NotFound } from "../../shell/ErrorPages";
import { plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { against } from "./addresses";
import { Results } from "./Results";
import { RunSlices } from "./RunSlices";
import { Totals, Verdict } from "./summaries";
import { WithPanel } from "./WithPanel";

const FILTERS = [
  { name: "onlyDifferences", label: "Only differences" },
  { name: "onlyFailures", label: "Only failures" },
] as const;

const DETAILS = [
  { label: "Plots", icon: ChartScatter },
  { label: "Slices", icon: Layers },
] as const;

interface Props {
  run: NonNullable<SideBySideQuery["run"]>;
  experiments: SideBySideQuery["experiments"]["nodes"];
}

function SideBySide({ run, experiments }: Props) {
  const live = useLiveRun(run);
  const cursors = useCursors();
  const [filter, setFilter] = useState({ onlyDifferences: false, onlyFailures: false });
  const [slice, setSlice] = useState<SliceInput | null>(null);
  const [opened, setOpened] = useState<"Plots" | "Slices">();
  const [scorerId, setScorerId] = useState<string>();
  const first = cellsOnAPage(run.columns.length, run.repeats);
  const page = useData(RunCellsDocument, { id: run.id, first, after: cursors.after, slice, ...filter });
  const chooseSlice = (chosen: SliceInput | null) => {
    setSlice(chosen);
    cursors.setTrail([]);
  };
  const metric = run.summaries[0]?.metrics.find((one) => !scorerId || one.scorerId === scorerId);
  const experimentOf = (columnId: string) => experiments.find(({ column }) => column.id === columnId);
  const base = run.summaries.find(({ isBaseline }) => isBaseline);
  const scorers = run.summaries[0]?.metrics.map(({ scorerId, scorerName }) => ({
    scorerId,
    name: scorerName,
  }));

  const columns = run.columns.map(({ id, letter, name }) => {
    // A column that had been saved before has its experiment in an earlier run.
    const earlier = id === base?.column.id ? experiments.find(({ baseline }) => baseline)?.baseline : null;
    const experimentId = (experimentOf(id) ?? earlier)?.id;
    const summary = run.summaries.find(({ column }) => column.id === id);
    const title = experimentId ? <Link to={`/experiments/${experimentId}`}>{name}</Link> : name;
    return {
      letter,
      title,
      source: experiments[0] && { experimentId: experiments[0].id, columnId: id },
      totals: summary && <Totals {...{ summary, scorerId }} all={run.summaries} />,
    };
  });
  function comparison({ column }: ExperimentSummaryFragment) {
    const experiment = experimentOf(column.id);
    return (
      experiment?.baseline && (
        <Link to={against(experiment, experiment.baseline)}>
          {column.letter} against {base?.column.letter}
        </Link>
      )
    );
  }

  const title = experiments[0]?.sourceName ?? run.board?.name ?? "Side by side";

  return (
    <WithPanel texts={live?.texts}>
      {(open) => (
        <Page
          wide
          title={title}
          description={`${plural(columns.length, "column")} side by side · ${runName(run)}`}
          actions={
            <>
              <ReportButton of="runs" id={run.id} name={title} />
              {run.board && (
                <Link className="button plain" to={`/boards/${run.board.id}/history`}>
                  History
                </Link>
              )}
            </>
          }
        >
          <RunStatus run={live?.run ?? run} doing="Running" />
          <Verdict
            summaries={run.summaries}
            scorerId={scorerId}
            run={{ id: run.id, ended: hasEnded(live?.run ?? run) }}
            after={comparison}
          />
          {opened === "Slices" && (
            <RunSlices id={run.id} summaries={run.summaries} chosen={slice} onChoose={chooseSlice} />
          )}
          {opened === "Plots" && metric && (
            <section className="run-plots" aria-label="Plots">
              <CostPlots summaries={run.summaries} scorerId={metric.scorerId} rate={isRate(metric.scale)} />
            </section>
          )}
          <div className="row wrap results-filters">
            <ScorerSelect
              scorers={scorers ?? []}
              value={scorerId ?? scorers?.[0]?.scorerId}
              onChange={setScorerId}
            />
            {metric &&
              DETAILS.map(({ label, icon }) => (
                <Button
                  key={label}
                  small
                  icon={icon}
                  aria-pressed={opened === label}
                  onClick={() => setOpened(opened === label ? undefined : label)}
                >
                  {label}
                </Button>
              ))}
            <SliceFilter slice={slice} onClear={() => chooseSlice(null)} />
            <span className="grow" />
            {FILTERS.map(({ name, label }) => (
              <Checkbox
                key={name}
                label={label}
                value={filter[name]}
                onChange={(on) => {
                  setFilter({ ...filter, [name]: on });
                  cursors.setTrail([]);
                }}
              />
            ))}
          </div>
          <Loaded from={page}>
            {({ run: shown }) =>
              shown && (
                <>
                  <Results
                    columns={columns}
                    rows={inRows(shown.cells.nodes, run.columns, live)}
                    baselineAt={run.columns.findIndex(({ id }) => id === base?.column.id)}
                    texts={live?.texts}
                    onOpen={open}
                  />
                  <Pager cursors={cursors} page={shown.cells.pageInfo} />
                </>
              )
            }
          </Loaded>
        </Page>
      )}
    </WithPanel>
  );
}

export function SideBySidePage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(SideBySideDocument, { id })}>
      {({ run, experiments }) =>
        run ? <SideBySide key={id} run={run} experiments={experiments.nodes} /> : <NotFound what="run" />
      }
    </Loaded>
  );
}
