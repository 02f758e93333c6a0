import "./datasets.css";
import { Download, History } from "lucide-react";
import { useParams, useSearchParams } from "react-router";
import { mutate } from "../../api/client";
import {
  DatasetInFullDocument,
  type DatasetInFullQuery,
  DeleteDatasetDocument,
  RenameDatasetDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { RecordMenu } from "../../parts/RecordMenu";
import { NotFound } from "../../shell/ErrorPages";
import { moment, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import type { Option } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Menu } from "../../ui/Menu";
import { Page } from "../../ui/Page";
import { splitOptions, versionOptions } from "./choices";
import { DatasetRows } from "./DatasetRows";
import { VersionDialog } from "./dialogs";
import { exportRows } from "./rows";
import { OpenSample } from "./sampling";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

function filter(label: string, options: Option<string>[], value: string, choose: (value: string) => void) {
  if (options.length < 2) return null;
  return (
    <select aria-label={label} value={value} onChange={({ target }) => choose(target.value)}>
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function Dataset({ dataset }: { dataset: NonNullable<DatasetInFullQuery["dataset"]> }) {
  const { id, name, versions } = dataset;
  const [search, setSearch] = useSearchParams();
  const version = versions.nodes.find((one) => one.id === search.get("version"));
  const { splits, rowCount } = version ?? dataset;
  const split = splits.find((one) => one.name === search.get("split"))?.name ?? "";
  const source = { datasetId: id, versionId: version?.id ?? "", split };
  const show = (version: string, split = "") =>
    setSearch({ ...(version && { version }), ...(split && { split }) });

  const actions = (
    <>
      <RecordMenu
        name={name}
        rename={(name) => mutate(RenameDatasetDocument, { input: { id, name } })}
        remove={() => mutate(DeleteDatasetDocument, { id })}
        consequence="Its versions go with it. Suites, experiments and boards keep their copies."
        list="/datasets"
      />
      <Menu
        align="end"
        button={{ icon: Download, needs: "dataset.read_body", disabled: !rowCount, children: "Export" }}
        items={Object.entries(FORMATS).map(([format, label]) => ({
          label,
          run: () =>
            exportRows(
              [name, version && `v${version.number}`, split].filter(Boolean).join("-"),
              source,
              format,
            ),
        }))}
      />
      <Button
        icon={History}
        needs="playground.update"
        disabled={!rowCount || !!version}
        onClick={() => openDialog(<VersionDialog dataset={dataset} />)}
      >
        Save a version
      </Button>
      <OpenSample variant="primary" disabled={!rowCount} opening={{ name, source }} />
    </>
  );
  const description = version
    ? `Version ${version.number}, frozen on ${moment(version.createdAt)} · ${plural(rowCount, "row")}`
    : `${plural(rowCount, "row")} · ${plural(dataset.versionCount, "saved version")}`;
  const filters = (
    <>
      {filter("Version shown", versionOptions(versions.nodes), source.versionId, show)}
      {filter("Split shown", splitOptions(splits), split, (name) => show(source.versionId, name))}
    </>
  );
  return (
    <Page title={name} {...{ description, actions }}>
      <DatasetRows {...{ dataset, source, filters }} />
    </Page>
  );
}

export function DatasetPage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(DatasetInFullDocument, { id })}>
      {({ dataset }) => (dataset ? <Dataset key={id} dataset={dataset} /> : <NotFound what="dataset" />)}
    </Loaded>
  );
}
