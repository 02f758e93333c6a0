import { mutate, query } from "../../../api/client";
import { hasCode } from "../../../api/errors";
import {
  type BoardColumnFragment,
  type BoardRowFragment,
  BoardSetupDocument,
  type BoardSetupFragment,
  EditColumnDocument,
  EditRowDocument,
  RenameBoardDocument,
  RowAtDocument,
} from "../../../api/generated";
import { Store } from "../../../api/store";
import { Draft, type Stored } from "./Draft";

export type ColumnFields = BoardColumnFragment & { targetId: string | null };

export function columnFields(column: BoardColumnFragment): ColumnFields {
  return { ...column, targetId: column.target?.id ?? null };
}

export interface Unsaved {
  id: string;
  place: string;
  draft: Draft<object>;
}

/** What the editor needs of the grid's rows. */
interface Rows {
  find: (id: string) => BoardRowFragment | undefined;
  put: (row: BoardRowFragment) => void;
}

/** The board's set-up, and every edit of it. Drafts live here, so that closing a form loses nothing. */
export class Editor {
  readonly board: Store<BoardSetupFragment>;
  readonly deleted = new Store(false);
  readonly unsaved = new Store<Unsaved[]>([]);
  readonly writesUnderWay = new Store(0);
  readonly id: string;
  private readonly drafts = new Map<string, Unsaved>();

  constructor(
    board: BoardSetupFragment,
    private readonly rows: Rows,
  ) {
    this.id = board.id;
    this.board = new Store(board);
  }

  /** Answers and frames overtake each other, so only a later version counts. */
  accept(board: BoardSetupFragment | null): void {
    if (!board) this.deleted.set(true);
    else if (board.version > this.board.get().version) this.board.set(board);
  }

  async reload(): Promise<BoardSetupFragment> {
    const { board } = await query(BoardSetupDocument, { id: this.id });
    this.accept(board);
    if (!board) throw new Error("The board has been deleted.");
    return board;
  }

  /** Takes over the board that a mutation gives back. */
  async write<Payload extends { board: BoardSetupFragment | null }>(
    mutation: Promise<Payload>,
  ): Promise<Payload> {
    this.writesUnderWay.set(this.writesUnderWay.get() + 1);
    try {
      const payload = await mutation;
      if (payload.board) this.accept(payload.board);
      return payload;
    } finally {
      this.writesUnderWay.set(this.writesUnderWay.get() - 1);
    }
  }

  /** For a mutation that replaces a whole list: it is worked out from the latest board. */
  async rewrite(
    change: (board: BoardSetupFragment) => Promise<{ board: BoardSetupFragment | null }>,
  ): Promise<void> {
    try {
      await this.write(this.reload().then(change));
    } catch (error) {
      if (!hasCode(error, "CONFLICT")) throw error;
      await this.rewrite(change);
    }
  }

  /** Rejects if an edit is left unsaved, since a run would then use something else than the page shows. */
  async saveAll(): Promise<void> {
    await Promise.all(this.unsaved.get().map(({ draft }) => draft.save()));
    const [left] = this.unsaved.get();
    if (left) throw new Error(`${left.place} has an edit that is not saved. Settle that first.`);
  }

  nameDraft(): Draft<{ name: string }> {
    return this.draft<{ name: string }>(this.id, "The board", {
      read: () => this.reload().then((board) => ({ version: board.version, fields: board })),
      write: async ({ name = "" }, ifVersion) => {
        const { board } = await this.write(
          mutate(RenameBoardDocument, { input: { id: this.id, name, ifVersion } }),
        );
        return { name: board?.name ?? name };
      },
    });
  }

  columnDraft({ id, letter }: BoardColumnFragment): Draft<ColumnFields> {
    const fieldsIn = (board: BoardSetupFragment | null) => {
      const column = board?.columns.find((one) => one.id === id);
      if (!column) throw new Error("The column has been removed.");
      return columnFields(column);
    };
    return this.draft<ColumnFields>(id, `Column ${letter}`, {
      read: () => this.reload().then((board) => ({ version: board.version, fields: fieldsIn(board) })),
      write: async (column, ifVersion) => {
        const { board } = await this.write(mutate(EditColumnDocument, { input: { id, column, ifVersion } }));
        return fieldsIn(board);
      },
    });
  }

  rowDraft({ id, index }: BoardRowFragment): Draft<BoardRowFragment> {
    return this.draft<BoardRowFragment>(id, `Row ${index + 1}`, {
      read: async () => {
        const { board } = await query(RowAtDocument, {
          id: this.id,
          index: this.rows.find(id)?.index ?? index,
        });
        const row = board?.rows.nodes[0];
        if (!board || row?.id !== id) throw new Error("The row has been moved or removed.");
        return { version: board.version, fields: row };
      },
      write: async (changes, ifVersion) => {
        const { row } = await this.write(mutate(EditRowDocument, { input: { id, row: changes, ifVersion } }));
        if (!row) throw new Error("The row has been removed.");
        this.rows.put(row);
        return row;
      },
    });
  }

  private draft<Fields extends object>(id: string, place: string, stored: Stored<Fields>): Draft<Fields> {
    let draft = this.drafts.get(id)?.draft as Draft<Fields> | undefined;
    if (!draft) {
      draft = new Draft(stored);
      draft.state.subscribe(() =>
        this.unsaved.set([...this.drafts.values()].filter((one) => one.draft.unsaved)),
      );
    }
    this.drafts.set(id, { id, place, draft });
    return draft;
  }
}
