import { mutate } from "../../../api/client";
import {
  AddRowsDocument,
  type BoardRowFragment,
  type BoardSetupFragment,
  PasteRowsDocument,
  RemoveRowsDocument,
  type RowInput,
  type SummaryRows,
} from "../../../api/generated";
import { plural } from "../../../text/format";
import { missingFields } from "../../../text/template";
import { confirmThen } from "../../../ui/Dialog";
import { toast } from "../../../ui/toasts";
import type { BoardModel } from "../state/BoardModel";

/** The fields that the columns read from a row's input. None where they only read it whole. */
export function inputFields({ columns }: BoardSetupFragment): string[] {
  const read = columns.flatMap(({ variables }) => variables ?? []);
  const names = missingFields(read.map((name) => name.replace(/^input\./, "").replace(/\..*/, "")));
  return names.some((name) => name !== "input") ? names : [];
}

export async function addRow({ editor }: BoardModel, row: RowInput): Promise<void> {
  await editor.write(mutate(AddRowsDocument, { input: { boardId: editor.id, rows: [row] } }));
}

export async function pasteRows(
  { editor }: BoardModel,
  text: string,
  summaryRows?: SummaryRows,
): Promise<void> {
  const { count } = await editor.write(
    mutate(PasteRowsDocument, { input: { boardId: editor.id, text, summaryRows } }),
  );
  toast(`Added ${plural(count ?? 0, "row")}.`);
}

export function removeRow({ editor, opened }: BoardModel, row: BoardRowFragment): void {
  confirmThen({
    title: `Remove row ${row.index + 1}?`,
    description: "Its results leave the board too.",
    submit: "Remove",
    onSubmit: async () => {
      await editor.write(mutate(RemoveRowsDocument, { input: { boardId: editor.id, rowIds: [row.id] } }));
      editor.rowDraft(row).discard();
      opened.set(null);
    },
  });
}
