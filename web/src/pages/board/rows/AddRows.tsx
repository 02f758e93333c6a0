import { ChevronDown, ClipboardPaste, FileUp, Pencil, Rows3, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { hasCode } from "../../../api/errors";
import { ClearRowsDocument, ImportRowsDocument, type SummaryRows } from "../../../api/generated";
import { EditDialog } from "../../../edits/EditDialog";
import { saveAll, submit } from "../../../edits/submit";
import { type ReadableFile, RowFilePicker, SummaryRowsChoice } from "../../../parts/RowFilePicker";
import { plural } from "../../../text/format";
import { confirmThen, FormDialog, openDialog } from "../../../ui/Dialog";
import { Checkbox, TextArea } from "../../../ui/fields";
import { Menu, type MenuItem } from "../../../ui/Menu";
import { toast } from "../../../ui/toasts";
import { actionsFor } from "../actions";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { addition, inputFields, pasteRows } from "./edits";
import { NEW_ROW_ID } from "./NewRow";

function PasteDialog({ model }: { model: BoardModel }) {
  const [text, setText] = useState("");
  const fields = inputFields(useBoard(model)).filter((name) => name !== "input");
  const [suspect, setSuspect] = useState(false);
  const [summaryRows, setSummaryRows] = useState<SummaryRows>();
  return (
    <FormDialog
      title="Paste rows"
      submit="Add rows"
      disabled={!text.trim()}
      onSubmit={() =>
        pasteRows(model, text, summaryRows).catch((error: unknown) => {
          if (hasCode(error, "SUMMARY_ROW")) setSuspect(true);
          throw error;
        })
      }
    >
      <TextArea
        label="Rows"
        rows={10}
        className="mono"
        wrap="off"
        placeholder={"What is the capital of France?\tParis\nWhat is the capital of Peru?\tLima"}
        hint={`One row a line, as a spreadsheet copies them: ${fields.join(", ") || "the input"}, then the expected output, with tabs between. For other columns, start with a line of headers, one of them \`input\` or \`expected\`.`}
        value={text}
        onChange={setText}
      />
      {suspect && <SummaryRowsChoice value={summaryRows} onChange={setSummaryRows} />}
    </FormDialog>
  );
}

export function ImportDialog({ model, dropped }: { model: BoardModel; dropped?: File }) {
  const board = useBoard(model);
  const [readable, setReadable] = useState<ReadableFile | null>(null);
  const [replace, setReplace] = useState(false);
  const fields = inputFields(board);

  async function send() {
    if (!readable) return;
    await saveAll();
    const added = await submit("The import", ImportRowsDocument, {
      boardId: board.id,
      file: readable.file,
      replace,
    });
    const { editor } = model;
    if (added.board) editor.accept(added.board);
    const step = addition(editor, "the import");
    editor.history.add(step);
    step.note(added);
    if (replace) editor.history.clear();
    toast(`Imported ${plural(readable.count, "row")}.`);
  }

  return (
    <EditDialog
      wide
      title="Import rows"
      submit={readable ? `Import ${plural(readable.count, "row")}` : "Import"}
      disabled={!readable}
      onSubmit={send}
    >
      {board.rowCount > 0 && (
        <Checkbox
          label={`Replace the board's ${plural(board.rowCount, "row")}`}
          hint="A row whose input stays the same keeps its results."
          value={replace}
          onChange={setReplace}
        />
      )}
      <RowFilePicker
        initial={dropped}
        bareInput={fields.length === 0 || fields.includes("input")}
        onChange={setReadable}
      />
    </EditDialog>
  );
}

/** The ways to get many rows at once. */
export function useRowSources(model: BoardModel): MenuItem[] {
  const board = useBoard(model);
  const navigate = useNavigate();
  const needs = "playground.update";
  return [
    {
      label: "Paste rows…",
      icon: ClipboardPaste,
      needs,
      run: () => openDialog(<PasteDialog model={model} />),
    },
    { label: "Import a file…", icon: FileUp, needs, run: () => openDialog(<ImportDialog model={model} />) },
    ...actionsFor("addRows", { board, navigate }),
  ];
}

export function AddRows({ model }: { model: BoardModel }) {
  const { id: boardId, rowCount } = useBoard(model);
  const sources = useRowSources(model);
  const clear = () =>
    confirmThen({
      title: `Remove all ${plural(rowCount, "row")}?`,
      description: "They go to the trash with their results. The columns and scorers stay.",
      submit: "Remove all",
      onSubmit: async () => {
        const { editor } = model;
        // Any of them names them all in the trash. A filter may have left none in view.
        const [row] = model.rows.shown.get().rows.values();
        const step = row && editor.restoring("the removal of all rows", row.id);
        await editor.perform("The removal of all rows", (send) => send(ClearRowsDocument, { boardId }), step);
        if (!step) editor.history.clear();
      },
    });
  return (
    <Menu
      button={{
        variant: "quiet",
        icon: Rows3,
        needs: "playground.update",
        children: (
          <>
            Add rows <ChevronDown aria-hidden />
          </>
        ),
      }}
      items={[
        { label: "Type a row", icon: Pencil, run: () => document.getElementById(NEW_ROW_ID)?.focus() },
        ...sources,
        "divider",
        { label: "Remove all rows…", icon: Trash2, danger: true, disabled: rowCount === 0, run: clear },
      ]}
    />
  );
}
