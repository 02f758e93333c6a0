import "../datasets/datasets.css";
import "./suites.css";
import { Play, Plus } from "lucide-react";
import { useState } from "react";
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
  SuiteVersionInFullDocument,
  SuiteVersionsDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { RecordMenu } from "../../parts/RecordMenu";
import { useSearch } from "../../parts/useSearch";
import { NotFound } from "../../shell/ErrorPages";
import { count, moment, plural, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Page, Section } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Picker } from "../../ui/Picker";
import { Table } from "../../ui/Table";
import { templateFor } from "../datasets/rows";
import { RowsTable } from "../datasets/RowsTable";
import { useRowFinder } from "../datasets/useRowFinder";
import { EXPERIMENT_COLUMNS } from "../experiments/ExperimentsPage";
import { OpenSuiteSample, Remains } from "./remains";
import { RunDialog } from "./RunDialog";
import { Stages } from "./Stages";
import { VersionDialog } from "./VersionDialog";

type SuiteFacts = NonNullable<SuiteInFullQuery["suite"]>;

interface Props {
  version: SuiteVersionFactsFragment;
}

function Facts({ version }: Props) {
  const { dataset, checks, decisionRule: rule, tokenBudget } = version;
  const source = `${dataset.name}, version ${dataset.versionNumber}`;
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
        {dataset.deleted ? (
          source
        ) : (
          <Link to={`/datasets/${dataset.datasetId}?version=${dataset.versionId}`}>{source}</Link>
        )}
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
  const { controls, cursors, variables } = useRowFinder(version.rowCount);
  return (
    <Section title="Rows" actions={<div className="row dataset-tools">{controls}</div>}>
      <Loaded from={useData(SuiteRowsDocument, { id: version.id, ...variables })}>
        {({ suiteVersion }) =>
          suiteVersion?.rows.nodes.length ? (
            <>
              <RowsTable rows={suiteVersion.rows.nodes} />
              <Pager cursors={cursors} page={suiteVersion.rows.pageInfo} />
            </>
          ) : (
            <p className="block muted">No row matches.</p>
          )
        }
      </Loaded>
    </Section>
  );
}

function VersionShown({ suiteId, version }: Props & { suiteId: string }) {
  const [, setSearch] = useSearchParams();
  const search = useSearch(SuiteVersionsDocument, { id: suiteId }, ({ suite }) => suite?.versions);
  const label = ({ number, stage }: { number: number; stage: string }) =>
    `Version ${number}: ${words(stage)}`;
  return (
    <Picker
      bare
      label="Version shown"
      search={search}
      options={search.items.map((one) => ({ value: one.id, label: label(one) }))}
      value={version.id}
      valueLabel={label(version)}
      onChange={(id) => setSearch({ version: id })}
    />
  );
}

function Suite({ suite, version }: Props & { suite: SuiteFacts }) {
  const { id, name, versionCount } = suite;
  const listable = useCan("playground.list");
  const run = async () => {
    const { suiteVersion } = await query(SuiteRowsDocument, { id: version.id });
    openDialog(<RunDialog version={version} template={templateFor(suiteVersion?.rows.nodes[0]?.input)} />);
  };
  const draft = version.stage === "DRAFT";
  const actions = (
    <div className="row wrap dataset-tools">
      {versionCount > 1 && <VersionShown suiteId={id} version={version} />}
      <RecordMenu
        name={name}
        rename={(name, send) => send(RenameSuiteDocument, { id, name })}
        remove={() => mutate(DeleteSuiteDocument, { id })}
        consequence="Its versions go with it. Experiments that ran over them stay."
        list="/suites"
      />
      <Button
        icon={Plus}
        needs={["playground.update", "playground.list"]}
        onClick={() => openDialog(<VersionDialog suiteId={id} like={version} />)}
      >
        New version
      </Button>
      <OpenSuiteSample name={name} version={version} />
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
      <Remains version={version} />
      <Facts version={version} />
      {listable && <Experiments key={`experiments of ${version.id}`} version={version} />}
      <Rows key={version.id} version={version} />
    </Page>
  );
}

/** The version before stays until the chosen one arrives, so that the picker keeps the focus. */
function ChosenVersion({ suite }: { suite: SuiteFacts }) {
  const id = useSearchParams()[0].get("version");
  const chosen = useData(SuiteVersionInFullDocument, id ? { id } : null);
  const found = chosen.data?.suiteVersion;
  const wanted = !id ? suite.latestVersion : found && (found.suite?.id === suite.id ? found : null);
  const [version, setVersion] = useState(wanted);
  if (wanted !== undefined && wanted !== version) setVersion(wanted);
  if (version === undefined) return <Loaded from={chosen}>{() => null}</Loaded>;
  return version ? <Suite {...{ suite, version }} /> : <NotFound what="version" />;
}

export function SuitePage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(SuiteInFullDocument, { id })}>
      {({ suite }) => (suite ? <ChosenVersion key={id} suite={suite} /> : <NotFound what="suite" />)}
    </Loaded>
  );
}
