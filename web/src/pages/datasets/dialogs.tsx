/** The dialogs that change a dataset. */

import { useState } from "react";
import { mutate } from "../../api/client";
import {
  AddDatasetRowsDocument,
  type DatasetFactsFragment,
  type DatasetRowFragment,
  EditDatasetRowDocument,
  SaveDatasetVersionDocument,
  SetDatasetSplitDocument,
} from "../../api/generated";
import { type ReadableFile, RowFilePicker } from "../../parts/RowFilePicker";
import { ValueField } from "../../parts/ValueField";
import { plural } from "../../text/format";
import { isObject, sameJson } from "../../text/json";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, JsonField, Select, TextField } from "../../ui/fields";
import { toast } from "../../ui/toasts";
import { SplitField, splitOptions } from "./choices";

interface Props {
  dataset: DatasetFactsFragment;
}

export function ImportDialog({ dataset, split: inView }: Props & { split: string }) {
  const [readable, setReadable] = useState<ReadableFile | null>(null);
  const [split, setSplit] = useState(inView);
  const [replace, setReplace] = useState(false);

  async function send() {
    const { count } = await mutate(AddDatasetRowsDocument, {
      input: { datasetId: dataset.id, file: readable?.file, split: split.trim() || null, replace },
    });
    toast(`Imported ${plural(count ?? 0, "row")}.`);
  }

  return (
    <FormDialog
      wide
      title="Import rows"
      submit={readable ? `Import ${plural(readable.count, "row")}` : "Import"}
      disabled={!readable}
      onSubmit={send}
    >
      <RowFilePicker forDataset onChange={setReadable} />
      <SplitField
        splits={dataset.splits}
        hint="For the rows to which the file gives none. It may stay empty."
        value={split}
        onChange={setSplit}
      />
      {dataset.rowCount > 0 && (
        <Checkbox
          label={`Replace the dataset's ${plural(dataset.rowCount, "row")}`}
          hint="Saved versions stay as they are."
          value={replace}
          onChange={setReplace}
        />
      )}
    </FormDialog>
  );
}

/** Edits `row`, or adds one whose input has the fields of `like`. */
export function RowDialog({
  dataset,
  row,
  like,
  split: inView = "",
}: Props & { row?: DatasetRowFragment; like?: unknown; split?: string }) {
  const blank = isObject(like) ? Object.fromEntries(Object.keys(like).map((name) => [name, ""])) : "";
  const [input, setInput] = useState(row ? row.input : blank);
  const [expectedOutput, setExpectedOutput] = useState(row?.expectedOutput);
  const [metadata, setMetadata] = useState(row?.metadata);
  const [split, setSplit] = useState(row?.split ?? inView);
  const [asJson, setAsJson] = useState(false);

  function save() {
    const fields = { input, expectedOutput, metadata };
    const named = { split: split.trim() || null };
    if (!row)
      return mutate(AddDatasetRowsDocument, { input: { datasetId: dataset.id, rows: [fields], ...named } });
    // Only what was edited, so that someone else's edit of another field stays.
    const changes = Object.entries({ ...fields, ...named }).filter(
      ([name, value]) => !sameJson(value, row[name as keyof DatasetRowFragment]),
    );
    return mutate(EditDatasetRowDocument, { input: { id: row.id, row: Object.fromEntries(changes) } });
  }

  return (
    <FormDialog
      wide
      title={row ? `Edit row ${row.index + 1}` : "Add a row"}
      submit={row ? "Save" : "Add"}
      onSubmit={save}
    >
      {isObject(input) && !asJson ? (
        Object.entries(input).map(([name, value]) => (
          <ValueField
            key={name}
            label={name}
            asJson={false}
            value={value}
            onChange={(typed) => setInput({ ...input, [name]: typed })}
          />
        ))
      ) : (
        <ValueField label="Input" asJson={asJson} value={input} onChange={setInput} />
      )}
      <ValueField
        label="Expected output"
        asJson={asJson}
        value={expectedOutput}
        onChange={(typed) => setExpectedOutput(typed === "" ? null : typed)}
      />
      <div className="columns">
        <JsonField
          label="Metadata"
          hint="JSON. No model is shown this."
          value={metadata}
          onChange={setMetadata}
        />
        <div>
          <SplitField splits={dataset.splits} value={split} onChange={setSplit} />
        </div>
      </div>
      <Checkbox label="Edit as JSON" value={asJson} onChange={setAsJson} />
    </FormDialog>
  );
}

export function SplitDialog({ dataset, rowIds, onDone }: Props & { rowIds: string[]; onDone: () => void }) {
  const [split, setSplit] = useState("");
  const save = () =>
    mutate(SetDatasetSplitDocument, {
      input: { datasetId: dataset.id, rowIds, split: split.trim() || null },
    }).then(onDone);
  return (
    <FormDialog title={`Set the split of ${plural(rowIds.length, "row")}`} submit="Set" onSubmit={save}>
      <SplitField
        splits={dataset.splits}
        hint="Leave it empty to take their split away."
        value={split}
        onChange={setSplit}
      />
    </FormDialog>
  );
}

export function VersionDialog({ dataset }: Props) {
  const [note, setNote] = useState("");
  const [split, setSplit] = useState("");

  async function save() {
    const { version } = await mutate(SaveDatasetVersionDocument, {
      input: { datasetId: dataset.id, split: split || null, note: note.trim() || null },
    });
    toast(`Saved version ${version?.number ?? ""}.`);
  }

  return (
    <FormDialog
      title="Save a version"
      description="A version freezes the current rows. It never changes."
      submit="Save"
      onSubmit={save}
    >
      <TextField label="Note" hint="What sets it apart. It may stay empty." value={note} onChange={setNote} />
      {dataset.splits.length > 0 && (
        <Select label="Split" options={splitOptions(dataset.splits)} value={split} onChange={setSplit} />
      )}
    </FormDialog>
  );
}
