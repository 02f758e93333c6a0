import {
  AddRowsDocument,
  type BoardRowFragment,
  type BoardSetupFragment,
  type NewRowsFragment,
  PasteRowsDocument,
  RemoveRowsDocument,
  type RowInput,
  type SummaryRows,
} from "../../../api/generated";
import type { Step } from "../../../edits/History";
import type { Send } from "../../../edits/queue";
import { plural } from "../../../text/format";
import { asText, isObject, type JsonObject, jsonOrText, keyOf } from "../../../text/json";
import { missingFields } from "../../../text/template";
import { confirmThen } from "../../../ui/Dialog";
import { toast } from "../../../ui/toasts";
import type { BoardModel } from "../state/BoardModel";
import type { Editor } from "../state/Editor";

/** The fields that the columns read from a row's input. None where they only read it whole. */
export function inputFields({ columns }: BoardSetupFragment): string[] {
  const read = columns.flatMap(({ variables }) => variables ?? []);
  const names = missingFields(read.map((name) => name.replace(/^input\./, "").replace(/\..*/, "")));
  return names.some((name) => name !== "input") ? names : [];
}

/** Whether a column takes the user's turns from this field. */
export function holdsTurns({ columns }: BoardSetupFragment, name: string): boolean {
  const fields = columns.flatMap(({ turns }) => (isObject(turns) ? [asText(turns.from)] : []));
  return !missingFields([name], fields).length;
}

/** Text as a list of turns: the list that it spells, as a table's cell does, or else one turn. */
export function turnsOf(value: unknown): unknown {
  if (typeof value !== "string") return value ?? [];
  const spelled = jsonOrText(value);
  if (Array.isArray(spelled)) return spelled;
  return value ? [value] : [];
}

/** A row's input by its fields. A text is the field that templates read it as: its file's header, or `input`. */
export function fieldsOf({ input, metadata }: BoardRowFragment): JsonObject {
  if (isObject(input)) return input;
  const header = isObject(metadata) && metadata.input_header;
  return { [typeof header === "string" ? keyOf(header) : "input"]: input };
}

/** The step that removes new rows again. `note` tells it which they are, once they have been stored. */
export function addition(editor: Editor, name: string): Step & { note: (added: NewRowsFragment) => void } {
  let ids: string[] = [];
  const remove = async (send: Send) => {
    if (ids.length) await send(RemoveRowsDocument, { boardId: editor.id, rowIds: ids });
  };
  const step = {
    name,
    warning: "This removes what was added, with its results and any later edits.",
    undo: () => editor.performOrKeep("The undo", "", remove),
    note: ({ rows, count }: NewRowsFragment) => {
      ids = (rows ?? []).map(({ id }) => id);
      // Past a page of rows, the answer does not name them all.
      if (ids.length !== count) editor.history.clear();
    },
  };
  return step;
}

export function addRow({ editor }: BoardModel, row: RowInput, text: string, onAdded: () => void): void {
  const step = addition(editor, "the new row");
  const add = async (send: Send) => {
    step.note(await send(AddRowsDocument, { boardId: editor.id, rows: [row] }));
    onAdded();
  };
  editor.performOrKeep("A new row", text, add, step);
}

export async function pasteRows(
  { editor }: BoardModel,
  text: string,
  summaryRows?: SummaryRows,
): Promise<void> {
  const step = addition(editor, "the pasted rows");
  const paste = async (send: Send) => {
    const variables = inputFields(editor.board.get());
    const added = await send(PasteRowsDocument, { boardId: editor.id, text, summaryRows, variables });
    step.note(added);
    toast(`Added ${plural(added.count ?? 0, "row")}.`);
  };
  await editor.perform("The paste", paste, step);
}

export function removeRow({ editor, opened }: BoardModel, row: BoardRowFragment): void {
  const [boardId, name] = [editor.id, `row ${row.index + 1}`];

  async function remove() {
    const draft = editor.rowDraft(row);
    const step = editor.restoring(`the removal of ${name}`, row.id);
    await editor.perform(
      `The removal of ${name}`,
      (send) => send(RemoveRowsDocument, { boardId, rowIds: [row.id] }),
      step,
    );
    draft.discard();
    opened.set(null);
  }

  confirmThen({
    title: `Remove ${name}?`,
    description: "It goes to the trash with its results. Undo brings both back.",
    submit: "Remove",
    onSubmit: remove,
  });
}
