/** The dialogs that change a dataset. */

import { useState } from "react";
import {
  AddDatasetRowsDocument,
  type DatasetFactsFragment,
  type DatasetRowChangesInput,
  type DatasetRowFragment,
  EditDatasetRowDocument,
  SaveDatasetVersionDocument,
  SetDatasetSplitDocument,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { type ReadableFile, RowFilePicker } from "../../parts/RowFilePicker";
import { ValueField } from "../../parts/ValueField";
import { plural } from "../../text/format";
import { isObject } from "../../text/json";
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
    const { count } = await submit("The import", AddDatasetRowsDocument, {
      datasetId: dataset.id,
      file: readable?.file,
      split: split.trim() || null,
      replace,
    });
    toast(`Imported ${plural(count ?? 0, "row")}.`);
  }

  return (
    <EditDialog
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
    </EditDialog>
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
  const form = useForm<DatasetRowChangesInput>(
    row ? `Row ${row.index + 1}` : "The new row",
    row ?? { input: blank, split: inView || null },
    (changes, send) => send(EditDatasetRowDocument, { id: row?.id ?? "", row: changes }),
  );
  const { split, ...fields } = form.values;
  const { input } = fields;
  const [asJson, setAsJson] = useState(false);
  const add = () =>
    submit("The new row", AddDatasetRowsDocument, {
      datasetId: dataset.id,
      rows: [{ ...fields, input }],
      split,
    });

  return (
    <EditDialog
      form={form}
      wide
      title={row ? `Edit row ${row.index + 1}` : "Add a row"}
      submit={row ? "Save" : "Add"}
      onSubmit={row ? form.save : add}
    >
      {isObject(input) && !asJson ? (
        Object.entries(input).map(([name, value]) => (
          <ValueField
            key={name}
            label={name}
            asJson={false}
            value={value}
            onChange={(typed) => form.set({ input: { ...input, [name]: typed } })}
          />
        ))
      ) : (
        <ValueField label="Input" asJson={asJson} {...form.bind("input")} />
      )}
      <ValueField
        label="Expected output"
        asJson={asJson}
        value={fields.expectedOutput}
        onChange={(typed) => form.set({ expectedOutput: typed === "" ? null : typed })}
      />
      <div className="columns">
        <JsonField label="Metadata" hint="JSON. No model is shown this." {...form.bind("metadata")} />
        <div>
          <SplitField
            splits={dataset.splits}
            value={split ?? ""}
            onChange={(typed) => form.set({ split: typed.trim() ? typed : null })}
          />
        </div>
      </div>
      <Checkbox label="Edit as JSON" value={asJson} onChange={setAsJson} />
    </EditDialog>
  );
}

export function SplitDialog({ dataset, rowIds, onDone }: Props & { rowIds: string[]; onDone: () => void }) {
  const [split, setSplit] = useState("");
  const save = () =>
    submit("The split", SetDatasetSplitDocument, {
      datasetId: dataset.id,
      rowIds,
      split: split.trim() || null,
    }).then(onDone);
  return (
    <EditDialog title={`Set the split of ${plural(rowIds.length, "row")}`} submit="Set" onSubmit={save}>
      <SplitField
        splits={dataset.splits}
        hint="Leave it empty to take their split away."
        value={split}
        onChange={setSplit}
      />
    </EditDialog>
  );
}

export function VersionDialog({ dataset }: Props) {
  const [note, setNote] = useState("");
  const [split, setSplit] = useState("");

  async function save() {
    const { version } = await submit("The version", SaveDatasetVersionDocument, {
      datasetId: dataset.id,
      split: split || null,
      note: note.trim() || null,
    });
    toast(`Saved version ${version?.number ?? ""}.`);
  }

  return (
    <EditDialog
      title="Save a version"
      description="A version freezes the current rows. It never changes."
      submit="Save"
      onSubmit={save}
    >
      <TextField label="Note" hint="What sets it apart. It may stay empty." value={note} onChange={setNote} />
      {dataset.splits.length > 0 && (
        <Select label="Split" options={splitOptions(dataset.splits)} value={split} onChange={setSplit} />
      )}
    </EditDialog>
  );
}
