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
import { Loaded } from "../../ui/Loaded";
import { Menu } from "../../ui/Menu";
import { Page } from "../../ui/Page";
import { Picker } from "../../ui/Picker";
import { splitOptions, useVersion, VersionPicker } from "./choices";
import { DatasetRows } from "./DatasetRows";
import { VersionDialog } from "./dialogs";
import { exportRows } from "./rows";
import { OpenSample } from "./sampling";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

function Dataset({ dataset }: { dataset: NonNullable<DatasetInFullQuery["dataset"]> }) {
  const { id, name } = dataset;
  const [search, setSearch] = useSearchParams();
  const versionId = search.get("version") ?? "";
  const found = useVersion(versionId).data?.datasetVersion;
  const version = found ?? undefined;
  if (found === null || (found && found.dataset?.id !== id)) return <NotFound what="version" />;
  const { splits, rowCount } = version ?? dataset;
  const split = splits.find((one) => one.name === search.get("split"))?.name ?? "";
  const source = { datasetId: id, versionId, split };
  const show = (version: string, split = "") =>
    setSearch({ ...(version && { version }), ...(split && { split }) });

  const actions = (
    <>
      <RecordMenu
        name={name}
        rename={(name, send) => send(RenameDatasetDocument, { id, name })}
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
        disabled={!rowCount || !!versionId}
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
      {dataset.versionCount > 0 && (
        <VersionPicker bare label="Version shown" datasetId={id} value={versionId} onChange={show} />
      )}
      {splits.length > 0 && (
        <Picker
          bare
          label="Split shown"
          options={splitOptions(splits)}
          value={split}
          onChange={(name) => show(versionId, name)}
        />
      )}
    </>
  );
  return (
    <Page title={name} {...{ description, actions }}>
      <DatasetRows {...{ dataset, source, rowCount, filters }} />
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
