import { query } from "../../../api/client";
import {
  type CellPreviewFragment as Cell,
  GridCellsDocument,
  type GridCellsQuery,
  type LiveFrameFragment,
} from "../../../api/generated";
import { Store, usePart } from "../../../api/store";
import { type LiveTexts, stageOf, textsAfter } from "../../../parts/frames";

/** A row's cells, by column id, each list in the order of its repeats. */
type RowCells = Readonly<Record<string, readonly Cell[]>>;

const NONE: readonly Cell[] = [];

function withCell(row: RowCells, cell: Cell): RowCells {
  const columnId = cell.column.sourceId ?? "";
  const repeats = row[columnId] ?? NONE;
  if (repeats.some((held) => held.id === cell.id && stageOf(held) > stageOf(cell))) return row;
  const others = repeats.filter(({ repeat }) => repeat !== cell.repeat);
  return { ...row, [columnId]: [...others, cell].sort((one, other) => one.repeat - other.repeat) };
}

function putAll(rows: Map<string, RowCells>, cells: readonly Cell[]): Map<string, RowCells> {
  for (const cell of cells) {
    const rowId = cell.row.sourceId ?? "";
    const row = rows.get(rowId);
    if (row) rows.set(rowId, withCell(row, cell));
  }
  return rows;
}

/** The cells of the rows that are loaded, and the text of every open cell, wherever it is. */
export class Cells {
  readonly byRow = new Store<ReadonlyMap<string, RowCells>>(new Map());
  readonly texts = new Store<LiveTexts>(new Map());
  private readonly frameBuffers = new Set<Cell[]>();

  constructor(private readonly boardId: string) {}

  applyFrame(frame: LiveFrameFragment): void {
    this.texts.set(textsAfter(this.texts.get(), frame));
    if (!frame.cells.length) return;
    for (const buffer of this.frameBuffers) buffer.push(...frame.cells);
    this.byRow.set(putAll(new Map(this.byRow.get()), frame.cells));
  }

  async load(rowIds: string[], signal?: AbortSignal): Promise<void> {
    // Frames that come while the query is under way may be later than its answer.
    const buffer: Cell[] = [];
    this.frameBuffers.add(buffer);
    try {
      const rows = new Map(rowIds.map((id): [string, RowCells] => [id, {}]));
      let after: string | null = null;
      do {
        const { board }: GridCellsQuery = await query(
          GridCellsDocument,
          { id: this.boardId, rowIds, after },
          signal,
        );
        putAll(rows, board?.cells.nodes ?? NONE);
        after = board?.cells.pageInfo.hasNextPage ? board.cells.pageInfo.endCursor : null;
      } while (after);
      this.byRow.set(new Map([...this.byRow.get(), ...putAll(rows, buffer)]));
    } finally {
      this.frameBuffers.delete(buffer);
    }
  }

  keepOnly(rowIds: ReadonlySet<string>): void {
    this.byRow.set(new Map([...this.byRow.get()].filter(([id]) => rowIds.has(id))));
  }
}

export function useRepeats(cells: Cells, rowId: string, columnId: string | undefined): readonly Cell[] {
  return usePart(cells.byRow, (rows) => rows.get(rowId)?.[columnId ?? ""] ?? NONE);
}
