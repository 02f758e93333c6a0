import { query } from "../../../api/client";
import { hasCode, UNREACHABLE } from "../../../api/errors";
import {
  BoardFramesDocument,
  type BoardFramesSubscription,
  type BoardSetupFragment,
  BoardSummariesDocument,
  type ColumnSummaryFragment,
} from "../../../api/generated";
import { subscribe } from "../../../api/live";
import { onReturn } from "../../../api/refetch";
import { Refresher } from "../../../api/Refresher";
import { Store, useStore } from "../../../api/store";
import { Cells } from "./Cells";
import { Editor } from "./Editor";
import { narrows, Rows } from "./Rows";
import { Runner } from "./Runner";

export type Opened =
  | { kind: "scorers" }
  | { kind: "column"; columnId: string }
  | { kind: "row"; rowId: string }
  | { kind: "cell"; rowId: string; columnId: string };

const SUMMARIES_REST_MS = 700;
const FOLLOW_AGAIN_MS = 3_000;

/** All that the page knows of one board, kept up to date by one subscription. */
export class BoardModel {
  readonly cells: Cells;
  readonly rows: Rows;
  readonly editor: Editor;
  readonly runner: Runner;
  readonly opened = new Store<Opened | null>(null);
  /** Null until it has been read. */
  readonly summaries = new Store<readonly ColumnSummaryFragment[] | null>(null);
  /** Why the board is not being followed, or its totals could not be read. */
  readonly failure = new Store<unknown>(null);
  private readonly summariesRefresher: Refresher;
  // Frames carry only the version. A query keeps the numbers in users' JSON exact, and a socket does not.
  private readonly setupRefresher = new Refresher(() => this.readSetup(), 0);

  constructor(setup: BoardSetupFragment) {
    this.cells = new Cells(setup.id);
    this.rows = new Rows(setup.id, setup.rowCount, this.cells);
    this.editor = new Editor(setup, (row) => this.rows.put(row));
    this.runner = new Runner(this.editor, this.refresh, this.rows.firstRead);
    this.summariesRefresher = new Refresher(
      () => this.readSummaries(),
      SUMMARIES_REST_MS,
      this.rows.firstRead,
    );
    this.editor.board.subscribe(this.refresh);
    this.opened.subscribe(() => {
      const opened = this.opened.get();
      this.rows.hold(opened && "rowId" in opened ? opened.rowId : undefined);
    });
  }

  /** Frames leave out queued cells, staleness, and the answers that a cancelled or stopped run gives back. */
  readonly refresh = (): void => {
    this.rows.refresh();
    this.summariesRefresher.ask();
    this.runner.estimateRefresher.ask();
  };

  /** Returns the way to stop. */
  follow(): () => void {
    let again: ReturnType<typeof setTimeout> | undefined;
    let stop: () => void;
    const lost = (error?: unknown) => {
      if (hasCode(error, "NOT_FOUND")) return this.editor.accept(null);
      this.failure.set(error);
      this.editor.reload().catch(() => undefined);
      if (!this.editor.deleted.get()) again = setTimeout(start, FOLLOW_AGAIN_MS);
    };
    const next = ({ boardFrames: { board, frame } }: BoardFramesSubscription) => {
      if (frame) this.applyFrame(frame);
      if (!board) return;
      // The board also comes first on each connection, after which anything may have been missed.
      if (board.version > this.editor.board.get().version) this.setupRefresher.ask();
      else this.refresh();
      this.runner.recheck().catch((error: unknown) => this.failure.set(error));
    };
    const start = () => {
      stop = subscribe(BoardFramesDocument, { id: this.editor.id }, { next, error: lost, complete: lost });
    };

    start();
    // A change of a provider makes cells stale, and no frame tells of it.
    const stopListening = onReturn(this.refresh);
    this.summariesRefresher.ask();
    this.runner.estimateRefresher.ask();
    const optionsChanged = () => {
      this.runner.readOptions();
      this.runner.estimateRefresher.ask();
    };
    addEventListener("storage", optionsChanged);
    return () => {
      removeEventListener("storage", optionsChanged);
      stopListening();
      clearTimeout(again);
      stop();
    };
  }

  private applyFrame(frame: NonNullable<BoardFramesSubscription["boardFrames"]["frame"]>): void {
    this.cells.applyFrame(frame);
    this.runner.applyRun(frame.run);
    if (!this.runner.active.get().length) this.cells.texts.set(new Map());
    // A skipped cell may have given its place back to an earlier answer.
    if (frame.cells.some(({ status }) => status === "SKIPPED")) this.rows.refresh();
    if (frame.cells.some(({ settled }) => settled)) this.summariesRefresher.ask();
  }

  private async readSetup(): Promise<void> {
    try {
      await this.editor.reload();
    } catch (error) {
      this.failure.set(error);
      if (hasCode(error, UNREACHABLE)) setTimeout(this.setupRefresher.ask, FOLLOW_AGAIN_MS);
    }
  }

  private async readSummaries(): Promise<void> {
    try {
      const { board } = await query(BoardSummariesDocument, { id: this.editor.id });
      this.summaries.set(board?.summaries ?? []);
      this.failure.set(null);
      if (narrows(this.rows.filter.get()) && this.runner.active.get().length) this.rows.refresh();
    } catch (error) {
      this.failure.set(error);
    }
  }
}

export function useBoard({ editor }: BoardModel): BoardSetupFragment {
  return useStore(editor.board);
}
