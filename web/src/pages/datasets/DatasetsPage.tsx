import { Database, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { type DatasetFactsFragment, DatasetListDocument, NewDatasetDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { type ReadableFile, RowFilePicker } from "../../parts/RowFilePicker";
import { count, moment, plural } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Checkbox, TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import type { TableColumn } from "../../ui/Table";
import { OpenSample } from "./sampling";

const MOST_SPLITS_SHOWN = 4;

function NewDatasetDialog() {
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const importable = useCan("playground.update");
  const [blank, setBlank] = useState(!importable);
  const [readable, setReadable] = useState<ReadableFile | null>(null);
  const fileName = readable?.file.name?.replace(/\.\w+(\.gz)?$/, "");

  async function create() {
    const { dataset } = await submit("The dataset", NewDatasetDocument, {
      name: name.trim() || (fileName ?? ""),
      file: readable?.file,
    });
    if (dataset) await navigate(`/datasets/${dataset.id}`);
  }

  return (
    <EditDialog
      wide
      title="New dataset"
      submit={readable ? `Create with ${plural(readable.count, "row")}` : "Create"}
      disabled={!readable && !blank}
      onSubmit={create}
    >
      <TextField label="Name" required={!fileName} placeholder={fileName} value={name} onChange={setName} />
      {importable && !blank && <RowFilePicker forDataset onChange={setReadable} />}
      {!importable && <Notice>Importing a file needs the permission `playground.update`.</Notice>}
      {importable && !readable && <Checkbox label="Start without rows" value={blank} onChange={setBlank} />}
    </EditDialog>
  );
}

const COLUMNS: TableColumn<DatasetFactsFragment>[] = [
  {
    header: "Name",
    cell: ({ id, name }) => (
      <Link className="text" to={`/datasets/${id}`}>
        {name}
      </Link>
    ),
  },
  {
    header: "Splits",
    cell: ({ splits }) => (
      <div className="row wrap">
        {splits.slice(0, MOST_SPLITS_SHOWN).map(({ name, rowCount }) => (
          <Badge key={name}>
            {name} · {count(rowCount)}
          </Badge>
        ))}
        {splits.length > MOST_SPLITS_SHOWN && <Badge>{count(splits.length - MOST_SPLITS_SHOWN)} more</Badge>}
      </div>
    ),
  },
  { header: "Rows", kind: "number", cell: ({ rowCount }) => count(rowCount) },
  { header: "Versions", kind: "number", cell: ({ versionCount }) => count(versionCount) },
  { header: "Changed", kind: "number", cell: ({ updatedAt }) => moment(updatedAt) },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, name, rowCount }) => (
      <OpenSample
        variant="quiet"
        small
        disabled={!rowCount}
        opening={{ name, source: { datasetId: id, versionId: "", split: "" } }}
      />
    ),
  },
];

export function DatasetsPage() {
  const { variables, ...paging } = useListPaging();
  const add = (
    <Button
      variant="primary"
      icon={Plus}
      needs="playground.create"
      onClick={() => openDialog(<NewDatasetDialog />)}
    >
      New dataset
    </Button>
  );
  return (
    <ListPage
      title="Datasets"
      description="Rows that outlast a board. Sample them onto any board, or freeze them for a suite."
      actions={add}
      from={useData(DatasetListDocument, variables)}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: Database,
        title: "No dataset yet",
        actions: add,
        children: "Import a spreadsheet or a JSON file, or open a good answer on a board and promote it.",
      }}
    />
  );
}
