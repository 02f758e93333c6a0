import {
  AddColumnDocument,
  type BoardColumnFragment,
  type ColumnInput,
  CopyColumnDocument,
  RemoveColumnDocument,
  ReorderColumnsDocument,
} from "../../../api/generated";
import { pick } from "../../../edits/Draft";
import type { Send } from "../../../edits/queue";
import { confirmThen } from "../../../ui/Dialog";
import type { BoardModel } from "../state/BoardModel";
import type { Editor } from "../state/Editor";
import { moved } from "../state/order";

const SETTINGS = [
  ...(["name", "kindName", "options", "providerId", "model", "messages", "params"] as const),
  ...(["tools", "responseFormat", "extract", "output", "targetId", "template", "attachments"] as const),
  ...(["toolResults", "maxSteps", "turns", "user"] as const),
];

/** All that makes a column what it is, to make another like it. */
export function settingsOf(column: BoardColumnFragment) {
  return pick(column, SETTINGS) as Pick<BoardColumnFragment, (typeof SETTINGS)[number]>;
}

/** Gives the new column's id. */
async function add(editor: Editor, make: (send: Send) => Promise<{ column: { id: string } | null }>) {
  let id = "";
  const undo = () => editor.performOrKeep("The undo", "", (send) => send(RemoveColumnDocument, { id }));
  const step = {
    name: "the new column",
    warning: "This removes it, with its results and any later edits.",
    undo,
  };
  return editor.perform("The new column", async (send) => (id = (await make(send)).column?.id ?? ""), step);
}

export async function addColumn({ editor, opened }: BoardModel, column?: ColumnInput): Promise<void> {
  const columnId = await add(editor, (send) => send(AddColumnDocument, { boardId: editor.id, column }));
  if (!column || column.kindName) opened.set({ kind: "column", columnId });
}

/** Adds it in front, so that every other column is compared with it. */
export async function addBaseline({ editor }: BoardModel, column: ColumnInput): Promise<void> {
  const id = await add(editor, (send) => send(AddColumnDocument, { boardId: editor.id, column }));
  await editor.perform("The move of the new column", (send) => put(editor, send, id, 0));
}

export async function copyColumn({ editor, opened }: BoardModel, id: string): Promise<void> {
  opened.set({ kind: "column", columnId: await add(editor, (send) => send(CopyColumnDocument, { id })) });
}

function placeOf(editor: Editor, id: string): number {
  return editor.board.get().columns.findIndex((column) => column.id === id);
}

function put(editor: Editor, send: Send, id: string, place: number): Promise<void> {
  return editor.rewrite(({ columns, version }) => {
    const ids = columns.map((column) => column.id);
    const columnIds = moved(ids, ids.indexOf(id), place);
    return send(ReorderColumnsDocument, { boardId: editor.id, columnIds, ifVersion: version });
  });
}

export function moveColumn({ editor }: BoardModel, { id, letter }: BoardColumnFragment, to: number) {
  const from = placeOf(editor, id);
  const undo = () => editor.performOrKeep("The undo", "", (send) => put(editor, send, id, from));
  const step = { name: `the move of column ${letter}`, undo };
  return editor.perform(`The move of column ${letter}`, (send) => put(editor, send, id, to), step);
}

export function removeColumn({ editor }: BoardModel, stored: BoardColumnFragment): void {
  const { id, letter } = stored;

  async function remove() {
    const draft = editor.columnDraft(stored);
    const step = editor.restoring(`the removal of column ${letter}`, id);
    await editor.perform(
      `The removal of column ${letter}`,
      (send) => send(RemoveColumnDocument, { id }),
      step,
    );
    draft.discard();
  }

  confirmThen({
    title: `Remove column ${letter}?`,
    description: "It goes to the trash with its results. Undo brings both back.",
    submit: "Remove",
    onSubmit: remove,
  });
}
