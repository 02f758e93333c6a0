import { Columns3, GitCompareArrows } from "lucide-react";
import { useState } from "react";
import { Link, useParams } from "react-router";
import { mutate } from "../../api/client";
import {
  DeleteExperimentDocument,
  ExperimentCellsDocument,
  ExperimentInFullDocument,
  type ExperimentInFullQuery,
  RenameExperimentDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { cellsOnAPage, inRows, type LiveRun, useLiveRun } from "../../parts/liveRun";
import { Messages } from "../../parts/Messages";
import { RecordMenu } from "../../parts/RecordMenu";
import { ReportButton } from "../../parts/ReportButton";
import { RunStatus } from "../../parts/RunStatus";
import { titledSettings } from "../../parts/settingTitles";
import { isRate, meanText, MIXED_JUDGES } from "../../parts/summaryText";
import { Values } from "../../parts/Values";
import { NotFound } from "../../shell/ErrorPages";
import { count, dollars, duration, moment, plural } from "../../text/format";
import { Checkbox } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { against, sideBySide } from "./addresses";
import { type Opened, Results } from "./Results";
import { AssuranceBadge, Verdict } from "./summaries";
import { WithPanel } from "./WithPanel";

type Experiment = NonNullable<ExperimentInFullQuery["experiment"]>;

function Setup({ experiment: { column, summary, assurance } }: { experiment: Experiment }) {
  const readable = useCan("dataset.read_body");
  const facts = Object.entries({
    Model: column.model,
    Target: column.target?.name,
    Answers: count(summary.done) + (summary.failed ? `, and ${count(summary.failed)} failed` : ""),
    "Cut off": summary.cutOff && count(summary.cutOff),
    "Out of steps": summary.outOfSteps && count(summary.outOfSteps),
    Cost: dollars(summary.cost),
    Judging: summary.judgeCost && dollars(summary.judgeCost),
    "Mean time": duration(summary.meanLatencyMs),
    Assurance: <AssuranceBadge assurance={assurance} />,
  }).filter(([, fact]) => fact);
  return (
    <div className="experiment-setup">
      <div className="card" role="group" aria-label="Totals" tabIndex={0}>
        <dl className="facts">
          {summary.metrics.flatMap(
            ({ scorerId, scorerName, scorerVersion, scale, mean, low, high, n, mixedJudges }) => {
              const text = (value: number | null) => meanText(value, isRate(scale));
              return [
                <dt key={scorerId}>
                  {scorerName}, version {scorerVersion}
                </dt>,
                <dd key={`${scorerId}:`} className="number">
                  <strong>{text(mean)}</strong>{" "}
                  <span className="muted">
                    {low !== null && `(${text(low)} to ${text(high)})`} over {plural(n, "row")}
                    {mixedJudges && `. ${MIXED_JUDGES}`}
                  </span>
                </dd>,
              ];
            },
          )}
          {facts.flatMap(([name, fact]) => [<dt key={name}>{name}</dt>, <dd key={`${name}:`}>{fact}</dd>])}
        </dl>
      </div>
      <div className="card stack" role="group" aria-label="Prompt and settings" tabIndex={0}>
        {!readable && <Notice>Prompts, rows and outputs need the permission `dataset.read_body`.</Notice>}
        {column.kind === "TARGET" && <p className="muted">The answers came from your own system.</p>}
        <Messages messages={column.messages ?? []} />
        <Values
          values={{
            "Recorded from": column.output,
            ...titledSettings((name) => column[name]),
          }}
        />
      </div>
    </div>
  );
}

function Rows({
  experiment,
  live,
  onOpen,
}: {
  experiment: Experiment;
  live?: LiveRun;
  onOpen: (opened: Opened) => void;
}) {
  const { id, column, run } = experiment;
  const cursors = useCursors();
  const [onlyFailures, setOnlyFailures] = useState(false);
  const page = useData(ExperimentCellsDocument, {
    id,
    first: cellsOnAPage(1, run.repeats),
    after: cursors.after,
    onlyFailures,
  });
  return (
    <>
      <div className="row">
        <span className="note grow">
          Open an answer to read it whole, or to take its row to the playground.
        </span>
        <Checkbox
          label="Only failures"
          value={onlyFailures}
          onChange={(on) => {
            setOnlyFailures(on);
            cursors.setTrail([]);
          }}
        />
      </div>
      <Loaded from={page}>
        {({ experiment }) =>
          experiment && (
            <>
              <Results
                columns={[{ letter: column.letter, title: column.name, source: { experimentId: id } }]}
                rows={inRows(experiment.cells.nodes, [column], live)}
                texts={live?.texts}
                onOpen={onOpen}
              />
              <Pager cursors={cursors} page={experiment.cells.pageInfo} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Shown({ experiment }: { experiment: Experiment }) {
  const { id, name, sourceName, board, suiteVersion, baseline, run, summary } = experiment;
  const live = useLiveRun(run);
  const home = board
    ? `/boards/${board.id}`
    : suiteVersion?.suite && `/suites/${suiteVersion.suite.id}?version=${suiteVersion.id}`;
  const description = (
    <>
      From {home ? <Link to={home}>{sourceName}</Link> : sourceName} · {moment(experiment.createdAt)}
    </>
  );
  const actions = (
    <>
      <RecordMenu
        name={name}
        rename={(name, send) => send(RenameExperimentDocument, { id, name })}
        remove={() => mutate(DeleteExperimentDocument, { id })}
        consequence="Experiments that have it as their baseline are left without one."
        list="/experiments"
      />
      <ReportButton of="runs" id={run.id} name={sourceName} />
      {run.columns.length > 1 && (
        <Link className="button plain" to={sideBySide(run)}>
          <Columns3 aria-hidden /> Side by side
        </Link>
      )}
      {baseline && (
        <Link className="button primary" to={against(experiment, baseline)} title={baseline.name}>
          <GitCompareArrows aria-hidden /> Against its baseline
        </Link>
      )}
    </>
  );
  return (
    <WithPanel texts={live?.texts}>
      {(open) => (
        <Page wide title={name} {...{ description, actions }}>
          <RunStatus run={live?.run ?? run} doing="Running" />
          <Verdict summaries={[summary]} />
          <Setup experiment={experiment} />
          <Rows {...{ experiment, live }} onOpen={open} />
        </Page>
      )}
    </WithPanel>
  );
}

export function ExperimentPage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(ExperimentInFullDocument, { id })}>
      {({ experiment }) =>
        experiment ? <Shown key={id} experiment={experiment} /> : <NotFound what="experiment" />
      }
    </Loaded>
  );
}
