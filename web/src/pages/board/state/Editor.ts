import { query } from "../../../api/client";
import { ApiError, hasCode } from "../../../api/errors";
import {
  type BoardColumnFragment,
  type BoardRowFragment,
  BoardSetupDocument,
  type BoardSetupFragment,
  EditColumnDocument,
  EditRowDocument,
  RenameBoardDocument,
  RestoreTrashItemDocument,
} from "../../../api/generated";
import { Store } from "../../../api/store";
import { Draft, type Write } from "../../../edits/Draft";
import { History, type Step } from "../../../edits/History";
import type { Send } from "../../../edits/queue";
import { perform, performOrKeep } from "../../../edits/submit";

type Work<Result = unknown> = (send: Send) => Promise<Result>;

/** The board's set-up, and every edit of it. Drafts live here, so that closing a panel loses nothing. */
export class Editor {
  readonly board: Store<BoardSetupFragment>;
  readonly deleted = new Store(false);
  readonly history = new History();
  readonly id: string;
  private readonly drafts = new Map<string, Draft<object>>();

  constructor(
    board: BoardSetupFragment,
    private readonly onRowSaved: (row: BoardRowFragment) => void,
  ) {
    this.id = board.id;
    this.board = new Store(board);
  }

  /** Answers overtake each other, so only a later version counts. */
  accept(board: BoardSetupFragment | null): void {
    if (!board) this.deleted.set(true);
    else if (board.version > this.board.get().version) this.board.set(board);
  }

  async reload(): Promise<void> {
    this.accept((await query(BoardSetupDocument, { id: this.id })).board);
  }

  /** The step that takes a removed column or row out of the trash, with whatever was removed beside it. */
  restoring(name: string, id: string): Step {
    const undo = () => this.performOrKeep("The undo", "", (send) => send(RestoreTrashItemDocument, { id }));
    return { name, undo };
  }

  /** Queues a step whose refusal the caller shows. */
  async perform<Result>(place: string, work: Work<Result>, step?: Step): Promise<Result> {
    this.prepare(step);
    try {
      return await perform(place, (send) => work(this.accepting(send)));
    } catch (error) {
      if (step) this.history.forget(step);
      throw error;
    }
  }

  /** Queues a step that nobody waits for. After a refusal, a notice keeps `text`. */
  performOrKeep(place: string, text: string, work: Work, step?: Step): void {
    this.prepare(step);
    performOrKeep(place, text, (send) => work(this.accepting(send)));
  }

  /** For a mutation that replaces a whole list: it names the version, and is worked out anew from a later one. */
  async rewrite(change: (board: BoardSetupFragment) => Promise<unknown>): Promise<void> {
    const board = this.board.get();
    try {
      await change(board);
    } catch (error) {
      if (!hasCode(error, "CONFLICT")) throw error;
      await this.reload();
      if (board === this.board.get()) throw error;
      await this.rewrite(change);
    }
  }

  nameDraft(): Draft<{ name: string }> {
    return this.draft<{ name: string }>(this.id, "The board", ({ name = "" }, send) =>
      send(RenameBoardDocument, { id: this.id, name }),
    );
  }

  columnDraft({ id, letter }: BoardColumnFragment): Draft<BoardColumnFragment> {
    return this.draft<BoardColumnFragment>(id, `Column ${letter}`, (column, send) =>
      send(EditColumnDocument, { id, column }),
    );
  }

  rowDraft({ id, index }: BoardRowFragment): Draft<BoardRowFragment> {
    return this.draft<BoardRowFragment>(id, `Row ${index + 1}`, async (changes, send) => {
      const { row } = await send(EditRowDocument, { id, row: changes });
      if (row) this.onRowSaved(row);
    });
  }

  /** `shown` is what the author has before their eyes, as `useDraft` gives it. */
  editColumn(shown: BoardColumnFragment, changes: Partial<BoardColumnFragment>): void {
    this.history.edit(`column ${shown.letter}`, this.columnDraft(shown), shown, changes);
  }

  editRow(shown: BoardRowFragment, changes: Partial<BoardRowFragment>): void {
    this.history.edit(`row ${shown.index + 1}`, this.rowDraft(shown), shown, changes);
  }

  /** What was typed before a step goes before it. */
  private prepare(step: Step | undefined): void {
    for (const draft of this.drafts.values()) if (draft.changed) void draft.save();
    if (step) this.history.add(step);
  }

  /** Takes over the board that each mutation gives back. */
  private accepting(send: Send): Send {
    return async (document, input) => {
      try {
        const payload = await send(document, input);
        const { board } = payload as { board?: BoardSetupFragment | null };
        if (board) this.accept(board);
        return payload;
      } catch (error) {
        const subject = error instanceof ApiError && error.code === "NOT_FOUND" && error.field.at(-1);
        if (subject === "boardId" || (subject && this.deleted.get()))
          throw new Error("The board has been deleted.");
        // A restore's own refusal says that someone was quicker.
        const removed = subject === "id" && !Object.is(document, RestoreTrashItemDocument);
        throw removed ? new Error("Someone has removed what it changes.") : error;
      }
    };
  }

  private draft<Fields extends object>(id: string, place: string, write: Write<Fields>): Draft<Fields> {
    const draft =
      (this.drafts.get(id) as Draft<Fields> | undefined) ??
      new Draft<Fields>(place, (changes, send) => write(changes, this.accepting(send)));
    draft.place = place;
    this.drafts.set(id, draft);
    return draft;
  }
}
