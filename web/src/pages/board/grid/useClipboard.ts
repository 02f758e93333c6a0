import { type RefObject, useEffect } from "react";
import { query } from "../../../api/client";
import { CellOutputDocument } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { asText } from "../../../text/json";
import { copiedCells } from "../../../text/table";
import { copy } from "../../../ui/CopyButton";
import { toastError } from "../../../ui/toasts";
import { pasteRows } from "../rows/edits";
import { fillDown, textOf, widthFrom } from "../rows/filling";
import type { BoardModel } from "../state/BoardModel";
import { type Place, SLOTS, VALUE_AT } from "./selection";

async function copyPlace(model: BoardModel, { row: place, slot }: Place): Promise<void> {
  const row = model.rows.shown.get().rows.get(place);
  const column = model.editor.board.get().columns[slot - SLOTS.firstColumn];
  if (!row) return;
  const [shown, name] = [model.editor.rowDraft(row).over(row), VALUE_AT[slot] ?? "input"];
  if (!column) return copy(textOf(shown, name) ?? asText(shown[name]));
  const preview = model.cells.byRow.get().get(row.id)?.[column.id]?.[0];
  if (preview) await copy((await query(CellOutputDocument, { id: preview.id })).cell?.output ?? "");
}

/** Cells that fit replace the values from the selected one on. Anything else becomes new rows. */
async function pasteAt(model: BoardModel, place: Place | undefined, text: string): Promise<void> {
  const row = place && model.rows.shown.get().rows.get(place.row);
  const start = place && VALUE_AT[place.slot];
  const lines = copiedCells(text);
  if (row && start && lines.every((cells) => cells.length <= widthFrom(row, start)))
    await fillDown(model, place.row, start, lines);
  else await pasteRows(model, text);
}

/** Copying from the grid, and pasting while it, or nothing at all, has the focus. */
export function useClipboard(
  model: BoardModel,
  grid: RefObject<HTMLElement | null>,
  selected: Place | undefined,
): void {
  const editable = useCan("playground.update");
  useEffect(() => {
    const place = () => (document.activeElement === grid.current ? selected : undefined);
    const onCopy = () => {
      const from = place();
      if (from && !getSelection()?.toString()) copyPlace(model, from).catch(toastError);
    };
    const onPaste = ({ clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text/plain") ?? "";
      const here = document.activeElement === grid.current || document.activeElement === document.body;
      if (editable && here && text.trim()) pasteAt(model, place(), text).catch(toastError);
    };
    document.addEventListener("copy", onCopy);
    document.addEventListener("paste", onPaste);
    return () => {
      document.removeEventListener("copy", onCopy);
      document.removeEventListener("paste", onPaste);
    };
  }, [model, grid, selected, editable]);
}
