/** Following one run, on a page that otherwise reads stored results. */

import { useEffect, useRef, useState } from "react";
import {
  type CellPreviewFragment,
  type PlacedCellFragment,
  RunFramesDocument,
  type RunFramesSubscription,
  type RunRowFragment,
  type RunStateFragment,
} from "../api/generated";
import { subscribe, type Watcher } from "../api/live";
import { refetch } from "../api/refetch";
import { toastError } from "../ui/toasts";
import { hasEnded, type LiveTexts, stageOf, textsAfter } from "./frames";

const READ_AGAIN_MS = 3_000;
const ROWS_ON_A_PAGE = 25;
const MOST_CELLS_ON_A_PAGE = 1_000;

export interface LiveRun {
  run: RunStateFragment;
  cells: ReadonlyMap<string, CellPreviewFragment>;
  texts: LiveTexts;
}

/** Goes on after its last frame when a lost connection is back. Returns the way to stop. */
export function followRun(runId: string, watcher: Watcher<RunFramesSubscription>): () => void {
  // graphql-ws sends this same object on each new connection.
  const variables: { runId: string; after?: string } = { runId };
  const next = (data: RunFramesSubscription) => {
    variables.after = data.runFrames.cursor;
    watcher.next(data);
  };
  return subscribe(RunFramesDocument, variables, { ...watcher, next });
}

/** What the frames have said so far. Queries that show runs are repeated now and then, and at the run's end. */
export function useLiveRun(stored: RunStateFragment | undefined): LiveRun | undefined {
  const [live, setLive] = useState<LiveRun>();
  const runId = stored && !hasEnded(stored) ? stored.id : undefined;
  const endedId = stored && hasEnded(stored) ? stored.id : undefined;

  // One query can learn of the end after the others were answered, even as it first learns of the run.
  const endedAtFirst = useRef(endedId);
  useEffect(() => {
    if (endedId && endedId !== endedAtFirst.current) refetch(["Run"]);
  }, [endedId]);

  useEffect(() => {
    if (!runId) return;
    const cells = new Map<string, CellPreviewFragment>();
    let texts: LiveTexts = new Map();
    let due: ReturnType<typeof setTimeout> | undefined;
    const readAgain = () => {
      clearTimeout(due);
      due = undefined;
      refetch(["Run"]);
    };
    const stop = followRun(runId, {
      next: ({ runFrames: frame }) => {
        for (const cell of frame.cells) cells.set(cell.id, cell);
        texts = textsAfter(texts, frame);
        setLive({ run: frame.run, cells, texts });
        if (hasEnded(frame.run)) readAgain();
        else if (frame.cells.length) due ??= setTimeout(readAgain, READ_AGAIN_MS);
      },
      error: toastError,
    });
    return () => {
      clearTimeout(due);
      stop();
    };
  }, [runId]);

  return runId && live?.run.id === runId ? live : undefined;
}

/** For a list, which follows none of its runs: repeats the queries that show runs while one is unfinished. */
export function useRefetchWhileRunning(runs: readonly RunStateFragment[]): void {
  const running = !runs.every(hasEnded);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => refetch(["Run"]), READ_AGAIN_MS);
    return () => clearInterval(timer);
  }, [running]);
}

export function latest(cell: CellPreviewFragment, live: LiveRun | undefined): CellPreviewFragment {
  const streamed = live?.cells.get(cell.id);
  return streamed && stageOf(streamed) >= stageOf(cell) ? streamed : cell;
}

/** A page size that ends with a whole row. */
export function cellsOnAPage(columns: number, repeats: number): number {
  const inRow = columns * repeats;
  return inRow * Math.min(ROWS_ON_A_PAGE, Math.floor(MOST_CELLS_ON_A_PAGE / inRow));
}

export interface CellRow {
  row: RunRowFragment;
  /** For each column, its repeats. */
  columns: CellPreviewFragment[][];
}

export function inRows(
  cells: readonly PlacedCellFragment[],
  columns: readonly { id: string }[],
  live: LiveRun | undefined,
): CellRow[] {
  const rows = new Map<string, CellRow>();
  for (const cell of cells) {
    const found = rows.get(cell.row.id) ?? { row: cell.row, columns: columns.map(() => []) };
    found.columns[columns.findIndex(({ id }) => id === cell.column.id)]?.push(latest(cell, live));
    rows.set(cell.row.id, found);
  }
  return [...rows.values()];
}
