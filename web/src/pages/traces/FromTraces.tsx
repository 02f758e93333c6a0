import { useState } from "react";
import { useNavigate } from "react-router";
import {
  BoardFromTracesDocument,
  DatasetFromTracesDocument,
  type TraceFilterInput,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { type ModelChoice, ModelPicker } from "../../parts/ModelPicker";
import { count, plural } from "../../text/format";
import { Dialog, openDialog } from "../../ui/Dialog";
import { NumberField, TextField } from "../../ui/fields";

const USUAL_ROWS = 100;

function RowLimit(field: { value: number | null; onChange: (value: number | null) => void }) {
  const hint = "The latest that pass the page’s filters. Failed, repeated and incomplete calls are left out.";
  return <NumberField label="Most rows" required min={1} step={1} hint={hint} {...field} />;
}

function tellLeftOut(rows: number, leftOut: { reason: string; count: number }[]) {
  const total = leftOut.reduce((sum, one) => sum + one.count, 0);
  if (!total) return;
  openDialog(
    <Dialog title={`Made ${plural(rows, "row")}, and left out ${plural(total, "trace")}`}>
      <dl className="facts">
        {leftOut.flatMap((one) => [
          <dt key={one.reason}>{count(one.count)}</dt>,
          <dd key={`${one.reason}:`}>{one.reason}</dd>,
        ])}
      </dl>
    </Dialog>,
  );
}

export function DatasetDialog({ filter }: { filter: TraceFilterInput }) {
  const navigate = useNavigate();
  const [name, setName] = useState(filter.service ?? "");
  const [limit, setLimit] = useState<number | null>(USUAL_ROWS);

  async function make() {
    const input = { name, filter, limit: limit ?? USUAL_ROWS };
    const { dataset, leftOut } = await submit("The dataset", DatasetFromTracesDocument, input);
    if (!dataset) return;
    await navigate(`/datasets/${dataset.id}`);
    tellLeftOut(dataset.rowCount, leftOut);
  }

  return (
    <EditDialog
      title="Make a dataset of these traces"
      description="Each row has a call’s messages and tools, and its answer as the expected output."
      submit="Make the dataset"
      onSubmit={make}
    >
      <TextField label="Name" required value={name} onChange={setName} />
      <RowLimit value={limit} onChange={setLimit} />
    </EditDialog>
  );
}

export function BoardDialog({ filter }: { filter: TraceFilterInput }) {
  const navigate = useNavigate();
  const [choice, setChoice] = useState<ModelChoice>({ providerId: null, model: null });
  const [limit, setLimit] = useState<number | null>(USUAL_ROWS);

  async function make() {
    const input = { ...choice, filter, limit: limit ?? USUAL_ROWS };
    const { board, leftOut } = await submit("The board", BoardFromTracesDocument, input);
    if (!board) return;
    await navigate(`/boards/${board.id}`);
    tellLeftOut(board.rowCount, leftOut);
  }

  return (
    <EditDialog
      title="Try another model on these traces"
      description="Makes a board. Column A has the recorded answers, column B sends the same messages and tools to this model, and your default model judges the two. Of a conversation it takes one turn. Nothing is called until you run it."
      submit="Make the board"
      onSubmit={make}
    >
      <ModelPicker value={choice} onChange={setChoice} />
      <RowLimit value={limit} onChange={setLimit} />
    </EditDialog>
  );
}
