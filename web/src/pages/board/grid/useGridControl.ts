import { type KeyboardEvent, type MouseEvent, type RefObject, useState } from "react";
import { flushSync } from "react-dom";
import { useCan } from "../../../api/session";
import { useStore } from "../../../api/store";
import { toast, toastError } from "../../../ui/toasts";
import { removeRow } from "../rows/edits";
import { filled, textOf } from "../rows/filling";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { movedBy, type Place, reveal, SLOTS, VALUE_AT } from "./selection";
import { useSelection } from "./useSelection";
import type { Editing } from "./ValueEditor";

/** The grid's selection, and what the keyboard and the mouse do with it. */
export function useGridControl(model: BoardModel, grid: RefObject<HTMLElement | null>, rowHeight: number) {
  const { columns } = useBoard(model);
  const { total, rows } = useStore(model.rows.shown);
  const editable = useCan("playground.update");
  const [editing, setEditing] = useState<Editing>();
  const last = { row: total - 1, slot: SLOTS.firstColumn + columns.length - 1 };
  const { place: anchor, lost, choose } = useSelection(rows, last);
  // A row stays for as long as it is being edited, even if it has left the list.
  const selected = lost && !editing ? undefined : anchor;
  const at = ({ row, slot }: Place) => ({ row: rows.get(row), column: columns[slot - SLOTS.firstColumn] });

  function open(place: Place) {
    const { row, column } = at(place);
    if (row)
      model.opened.set(
        column ? { kind: "cell", rowId: row.id, columnId: column.id } : { kind: "row", rowId: row.id },
      );
  }

  /** Opens a panel and leaves the keys with the grid. */
  function peek(place: Place) {
    flushSync(() => open(place));
    grid.current?.focus();
    if (grid.current) reveal(grid.current, place, rowHeight);
  }

  function select(place: Place) {
    choose(place);
    if (grid.current) reveal(grid.current, place, rowHeight);
    const opened = model.opened.get();
    if (opened && "rowId" in opened) peek(place);
  }

  /** Text is edited in place, and anything else in a panel. */
  function editingAt(place: Place, replacing: boolean): Editing | undefined {
    const [{ row: stored }, name] = [at(place), VALUE_AT[place.slot]];
    const row = stored && model.editor.rowDraft(stored).over(stored);
    return editable && row && name && textOf(row, name) !== undefined ? { row, name, replacing } : undefined;
  }

  function enter(place: Place) {
    const inPlace = editingAt(place, false);
    choose(place);
    if (inPlace) setEditing(inPlace);
    else open(place);
  }

  function endEditing(key?: string) {
    setEditing(undefined);
    const to = key && anchor && !lost && movedBy({ key, ctrlKey: false, metaKey: false }, anchor, last, 1);
    if (to) select(to);
  }

  function clear({ row, name }: Editing) {
    model.editor.editRow(row, filled(row, name, [""]));
    model.editor.history.endStep();
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.target !== event.currentTarget || !total) return;
    const from = anchor ?? { row: 0, slot: SLOTS.input };
    const { row, column } = at(from);
    const typedOver = editingAt(from, true);
    const to = movedBy(
      event,
      from,
      last,
      Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 2),
    );
    if (to) select(selected || event.ctrlKey || event.metaKey ? to : from);
    else if (event.key === "Escape") model.opened.set(null);
    else if (!selected || !row || event.ctrlKey || event.metaKey) return;
    else if (event.key === "Enter" && event.shiftKey) {
      if (editable)
        model.runner.run({ rowIds: [row.id], columnIds: column && [column.id] }).catch(toastError);
    } else if (event.key === "Enter" || event.key === "F2") enter(from);
    else if (event.key === " ") peek(from);
    else if (event.key === "Delete" && editable && from.slot === SLOTS.number) removeRow(model, row);
    else if (["Delete", "Backspace"].includes(event.key) && typedOver) clear(typedOver);
    // The editor has the focus in time to receive the character.
    else if (event.key.length === 1 && typedOver) return flushSync(() => setEditing(typedOver));
    else if (event.key.length === 1 && editable && VALUE_AT[from.slot])
      toast(
        "This cell holds fields or a list, which typing does not replace. Press Enter to edit it.",
        "bad",
      );
    else return;
    event.preventDefault();
  }

  function placeOf({ target }: MouseEvent): Place | undefined {
    if (!(target instanceof Element) || target.closest("button, textarea")) return;
    const [, row, slot] = target.closest("[id^=place-]")?.id.split("-") ?? [];
    return row ? { row: Number(row), slot: Number(slot) } : undefined;
  }

  const handlers = {
    onKeyDown,
    onClick: (event: MouseEvent) => {
      const place = placeOf(event);
      if (!place) return;
      select(place);
      if (place.slot === SLOTS.number || place.slot >= SLOTS.firstColumn) peek(place);
    },
    onDoubleClick: (event: MouseEvent) => {
      const place = placeOf(event);
      if (place) enter(place);
    },
  };
  return { selected, editing, endEditing, handlers };
}
