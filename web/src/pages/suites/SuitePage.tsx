import "../datasets/datasets.css";
import "./suites.css";
import { Play, Plus } from "lucide-react";
import { Link, useParams, useSearchParams } from "react-router";
import { mutate, query } from "../../api/client";
import {
  DeleteSuiteDocument,
  ExperimentListDocument,
  RenameSuiteDocument,
  SuiteInFullDocument,
  type SuiteInFullQuery,
  SuiteRowsDocument,
  type SuiteVersionFactsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { RecordMenu } from "../../parts/RecordMenu";
import { NotFound } from "../../shell/ErrorPages";
import { count, moment, plural, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Page, Section } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table } from "../../ui/Table";
import { templateFor } from "../datasets/rows";
import { RowsTable } from "../datasets/RowsTable";
import { OpenSample } from "../datasets/sampling";
import { EXPERIMENT_COLUMNS } from "../experiments/ExperimentsPage";
import { RunDialog } from "./RunDialog";
import { Stages } from "./Stages";
import { VersionDialog } from "./VersionDialog";

interface Props {
  version: SuiteVersionFactsFragment;
}

export function openingOf(name: string, { dataset, checks }: SuiteVersionFactsFragment) {
  return {
    name,
    source: { datasetId: dataset.datasetId, versionId: dataset.versionId, split: dataset.split ?? "" },
    scorerIds: checks.map(({ scorerId }) => scorerId),
  };
}

function Facts({ version }: Props) {
  const { dataset, checks, decisionRule: rule, tokenBudget } = version;
  const points = (share: number) => count(share * 100);
  return (
    <dl className="card facts suite-facts">
      <dt>Stage</dt>
      <dd>
        <Stages version={version} />
      </dd>
      <dt>Rows</dt>
      <dd>
        {plural(version.rowCount, "row")} of{" "}
        <Link to={`/datasets/${dataset.datasetId}?version=${dataset.versionId}`}>
          {dataset.name}, version {dataset.versionNumber}
        </Link>
        {dataset.split && `, split ${dataset.split}`}
      </dd>
      <dt>Checks</dt>
      <dd className="row wrap">
        {checks.map(({ scorerId, name, version, model }) => (
          <Badge key={scorerId}>{[name, `v${version}`, model].filter(Boolean).join(" · ")}</Badge>
        ))}
      </dd>
      <dt>Decided by</dt>
      <dd>
        {rule.check.name}, at {points(rule.confidence)}% confidence
        {rule.margin > 0 && `, with a margin of ${points(rule.margin)} points`}
      </dd>
      <dt>Token budget</dt>
      <dd>{tokenBudget === null ? "Set for each run" : count(tokenBudget)}</dd>
    </dl>
  );
}

function Experiments({ version }: Props) {
  const cursors = useCursors();
  return (
    <Section title="Experiments">
      <Loaded from={useData(ExperimentListDocument, { suiteVersionId: version.id, after: cursors.after })}>
        {({ list }) => (
          <>
            {list.nodes.length ? (
              <Table
                label="Experiments"
                columns={EXPERIMENT_COLUMNS}
                items={list.nodes}
                keyOf={({ id }) => id}
              />
            ) : (
              <p className="muted">None has been run over this version yet.</p>
            )}
            <Pager cursors={cursors} page={list.pageInfo} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Rows({ version }: Props) {
  const cursors = useCursors();
  return (
    <Section title="Rows">
      <Loaded from={useData(SuiteRowsDocument, { id: version.id, after: cursors.after })}>
        {({ suiteVersion }) =>
          suiteVersion && (
            <>
              <RowsTable rows={suiteVersion.rows.nodes} />
              <Pager cursors={cursors} page={suiteVersion.rows.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function Suite({ suite: { id, name, versions } }: { suite: NonNullable<SuiteInFullQuery["suite"]> }) {
  const [search, setSearch] = useSearchParams();
  const version = versions.nodes.find((one) => one.id === search.get("version")) ?? versions.nodes[0];
  if (!version) return <NotFound what="suite" />;

  const run = async () => {
    const { suiteVersion } = await query(SuiteRowsDocument, { id: version.id });
    openDialog(<RunDialog version={version} template={templateFor(suiteVersion?.rows.nodes[0]?.input)} />);
  };
  const draft = version.stage === "DRAFT";
  const actions = (
    <div className="row dataset-tools">
      {versions.nodes.length > 1 && (
        <select
          aria-label="Version shown"
          value={version.id}
          onChange={({ target }) => setSearch({ version: target.value })}
        >
          {versions.nodes.map(({ id, number, stage }) => (
            <option key={id} value={id}>
              Version {number}: {words(stage)}
            </option>
          ))}
        </select>
      )}
      <RecordMenu
        name={name}
        rename={(name) => mutate(RenameSuiteDocument, { input: { id, name } })}
        remove={() => mutate(DeleteSuiteDocument, { id })}
        consequence="Its versions go with it. Experiments that ran over them stay."
        list="/suites"
      />
      <Button
        icon={Plus}
        needs="playground.update"
        onClick={() => openDialog(<VersionDialog suiteId={id} like={version} />)}
      >
        New version
      </Button>
      <OpenSample opening={openingOf(name, version)} />
      <Button
        variant="primary"
        icon={Play}
        needs="experiment.run"
        disabled={draft}
        title={draft ? "A draft cannot be run." : undefined}
        onClick={run}
      >
        Run an experiment
      </Button>
    </div>
  );
  return (
    <Page
      title={name}
      description={`Version ${version.number} · ${moment(version.createdAt)}`}
      actions={actions}
    >
      <Facts version={version} />
      <Experiments key={`experiments of ${version.id}`} version={version} />
      <Rows key={version.id} version={version} />
    </Page>
  );
}

export function SuitePage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(SuiteInFullDocument, { id })}>
      {({ suite }) => (suite ? <Suite suite={suite} /> : <NotFound what="suite" />)}
    </Loaded>
  );
}
