import { Columns3 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import {
  type BoardColumnFragment,
  type BoardSetupFragment,
  PromoteColumnDocument,
  SaveBoardDocument,
  type SavedExperimentsFragment,
} from "../../api/generated";
import { Letter } from "../../parts/Letter";
import { plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { Dialog, FormDialog, openDialog, useCloseDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { against, sideBySide } from "./addresses";

function Saved({ saved: { experiments, created, leftOut } }: { saved: SavedExperimentsFragment }) {
  const close = useCloseDialog();
  const all = experiments ?? [];
  const last = all
    .toSorted((one, other) => Date.parse(one.run.createdAt) - Date.parse(other.run.createdAt))
    .at(-1);
  const footer = (
    <>
      <Button onClick={close}>Back to the board</Button>
      {last && all.length > 1 && (
        <Link className="button primary" to={sideBySide(last.run)}>
          <Columns3 aria-hidden /> Side by side
        </Link>
      )}
    </>
  );
  const earlier = all.length - (created ?? 0);
  return (
    <Dialog
      title={created ? `Saved ${plural(created, "experiment")}` : "These results were saved before"}
      description={!!created && earlier > 0 && `${plural(earlier, "column")} had been saved before.`}
      footer={footer}
    >
      {all.map((experiment) => {
        const { id, name, column, baseline } = experiment;
        return (
          <div key={id} className="row">
            <Letter letter={column.letter} />
            <span className="grow truncate">
              <Link to={`/experiments/${id}`}>{name}</Link>
            </span>
            {baseline && (
              <Link className="button plain small" to={against(experiment, baseline)}>
                {column.letter} against {baseline.column.letter}
              </Link>
            )}
          </div>
        );
      })}
      {!!leftOut?.length && (
        <Notice tone="warn">
          {`Left out for want of current results: ${leftOut.map(({ letter, name }) => `${letter} (${name})`).join(", ")}.`}
        </Notice>
      )}
    </Dialog>
  );
}

/** Saves the whole board, or only `column`. */
export function SaveDialog({ board, column }: { board: BoardSetupFragment; column?: BoardColumnFragment }) {
  const [typed, setTyped] = useState("");

  async function save() {
    const name = typed.trim() || null;
    const saved = column
      ? await mutate(PromoteColumnDocument, { input: { columnId: column.id, name } })
      : await mutate(SaveBoardDocument, { input: { boardId: board.id, name } });
    openDialog(<Saved saved={saved} />);
  }

  return (
    <FormDialog
      title={column ? `Promote column ${column.letter} to an experiment` : "Save as experiments"}
      description={`${column ? "Its" : "Each column's"} prompt, answers and scores are kept as they are now, stale cells aside. No model is called.`}
      submit={column ? "Promote" : "Save"}
      onSubmit={save}
    >
      <TextField
        label="Name"
        placeholder={column ? `${board.name}: ${column.name}` : board.name}
        hint={column ? undefined : "It comes before each column's name."}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}
