import type { ValueName } from "../rows/filling";

/** `row` counts the rows on show. `slot` counts across: the number, input, expected output, then the columns. */
export interface Place {
  row: number;
  slot: number;
}

export const SLOTS = { number: 0, input: 1, expected: 2, firstColumn: 3 };

export function idOf({ row, slot }: Place): string {
  return `place-${row}-${slot}`;
}

export const VALUE_AT: Partial<Record<number, ValueName>> = {
  [SLOTS.input]: "input",
  [SLOTS.expected]: "expectedOutput",
};

interface Key {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
}

export function clamped({ row, slot }: Place, last: Place): Place {
  return { row: Math.max(0, Math.min(row, last.row)), slot: Math.max(0, Math.min(slot, last.slot)) };
}

/** Where a key moves the selection, as in a spreadsheet. Undefined for any other key. */
export function movedBy(
  { key, ctrlKey, metaKey }: Key,
  from: Place,
  last: Place,
  pageRows: number,
): Place | undefined {
  const far = ctrlKey || metaKey;
  const step = far ? Infinity : 1;
  const moves: Record<string, [number, number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  const move = moves[key];
  return move && clamped({ row: from.row + move[0], slot: from.slot + move[1] }, last);
}

/** Scrolls the least that brings a place out from under the sticky head and the sticky inputs. */
export function reveal(grid: HTMLElement, { row, slot }: Place, rowHeight: number): void {
  const head = grid.querySelector<HTMLElement>(".grid-head");
  const heads = [...grid.querySelectorAll<HTMLElement>("[role=columnheader]")];
  const room = grid.clientHeight - (head?.offsetHeight ?? 0);
  grid.scrollTop = Math.min(row * rowHeight, Math.max(grid.scrollTop, (row + 1) * rowHeight - room));
  const column = heads[slot];
  if (!column || slot < SLOTS.expected) return;
  const stuck = heads.slice(0, SLOTS.expected).reduce((sum, one) => sum + one.offsetWidth, 0);
  const { offsetLeft: left, offsetWidth: width } = column;
  grid.scrollLeft = Math.min(left - stuck, Math.max(grid.scrollLeft, left + width - grid.clientWidth));
}
