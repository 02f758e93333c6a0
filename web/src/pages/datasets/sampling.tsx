import { Table2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import {
  type BoardSetupFragment,
  DeleteBoardDocument,
  NewBoardDocument,
  SampleDatasetDocument,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { plural } from "../../text/format";
import { Button, type ButtonProps } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { Checkbox, NumberField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { type RowSource, SourcePicker } from "./choices";
import { firstInput, templateFor } from "./rows";

interface Draw {
  count: number | null;
  seed: number | null;
}

const USUAL_COUNT = 10;

async function sample(
  boardId: string,
  { datasetId, versionId, split }: RowSource,
  draw: Draw,
  replace = false,
) {
  const from = versionId ? { datasetVersionId: versionId } : { datasetId };
  const { count, seed } = await submit("The sample", SampleDatasetDocument, {
    boardId,
    ...from,
    split: split || null,
    count: draw.count ?? USUAL_COUNT,
    seed: draw.seed,
    replace,
  });
  toast(`Sampled ${plural(count ?? 0, "row")} with the seed ${seed ?? ""}.`);
}

function DrawFields({ value, onChange }: { value: Draw; onChange: (value: Draw) => void }) {
  return (
    <div className="columns">
      <NumberField
        label="How many rows"
        required
        min={1}
        step={1}
        value={value.count}
        onChange={(count) => onChange({ ...value, count })}
      />
      <NumberField
        label="Seed"
        placeholder="Random"
        hint="Repeats an earlier draw."
        min={0}
        step={1}
        value={value.seed}
        onChange={(seed) => onChange({ ...value, seed })}
      />
    </div>
  );
}

export function SampleDialog({ board }: { board: BoardSetupFragment }) {
  const [source, setSource] = useState<RowSource>({ datasetId: "", versionId: "", split: "" });
  const [draw, setDraw] = useState<Draw>({ count: USUAL_COUNT, seed: null });
  const [replace, setReplace] = useState(false);
  return (
    <EditDialog
      title="Sample a dataset"
      description="The board gets copies, so editing them leaves the dataset as it is."
      submit="Add rows"
      disabled={!source.datasetId}
      onSubmit={() => sample(board.id, source, draw, replace)}
    >
      <SourcePicker value={source} onChange={setSource} />
      {source.datasetId && <DrawFields value={draw} onChange={setDraw} />}
      {source.datasetId && board.rowCount > 0 && (
        <Checkbox
          label={`Replace the board's ${plural(board.rowCount, "row")}`}
          value={replace}
          onChange={setReplace}
        />
      )}
    </EditDialog>
  );
}

interface Opening {
  name: string;
  source: RowSource;
  scorerIds?: string[];
  /** What the board will lack. */
  warning?: string;
}

function OpenDialog({ name, source, scorerIds = [], warning }: Opening) {
  const navigate = useNavigate();
  const [draw, setDraw] = useState<Draw>({ count: USUAL_COUNT, seed: null });

  async function open() {
    const content = templateFor(await firstInput(source));
    const { board } = await submit("The new board", NewBoardDocument, {
      name,
      columns: [{ messages: [{ role: "user", content }] }],
      scorerIds,
    });
    if (!board) return;
    try {
      await sample(board.id, source, draw);
    } catch (error) {
      await mutate(DeleteBoardDocument, { id: board.id }).catch(() => undefined);
      throw error;
    }
    await navigate(`/boards/${board.id}`);
  }

  return (
    <EditDialog
      title="Open in playground"
      description={`Makes a board with a sample of ${source.split ? `the split “${source.split}”` : "these rows"}.`}
      submit="Open"
      onSubmit={open}
    >
      {warning && <Notice tone="warn">{warning}</Notice>}
      <DrawFields value={draw} onChange={setDraw} />
    </EditDialog>
  );
}

export function OpenSample({ opening, ...button }: ButtonProps & { opening: Opening }) {
  return (
    <Button
      icon={Table2}
      needs={["playground.create", "playground.update"]}
      {...button}
      onClick={() => openDialog(<OpenDialog {...opening} />)}
    >
      Open in playground
    </Button>
  );
}
