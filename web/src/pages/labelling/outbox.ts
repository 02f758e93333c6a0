/** A row's labels stay in the browser's storage until the server has them, so they outlast a reload. */

import { ApiError } from "../../api/errors";
import { RemoveLabelsDocument, SubmitLabelsDocument } from "../../api/generated";
import { personId, storedKey } from "../../api/key";
import { perform } from "../../edits/submit";

export interface Mark {
  answerId: string;
  value: number | null;
  note: string;
}

/** `together`: the server takes all of its labels or none. `undone`: it may have some that are to go. */
export interface MarkedRow {
  rowId: string;
  marks: Mark[];
  together: boolean;
  undone: boolean;
}

/** Keeps one person's labels from being sent under another's key, and does not give the key away. */
function fingerprint(key: string): number {
  return Array.from(key).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 24, 0);
}

export class Outbox {
  /** Each row has an entry of its own, so that two tabs do not overwrite each other's. */
  private readonly prefix: string;

  constructor(private readonly reviewId: string) {
    this.prefix = `proofboard.labels.${fingerprint(storedKey() ?? personId() ?? "")}.${reviewId}.`;
  }

  kept(): MarkedRow[] {
    return Object.entries<string>(localStorage)
      .filter(([name]) => name.startsWith(this.prefix))
      .map(([, text]) => JSON.parse(text) as MarkedRow);
  }

  keep(row: MarkedRow): void {
    localStorage.setItem(this.prefix + row.rowId, JSON.stringify(row));
  }

  /** Waits out a lost connection. What the server cannot take yet, such as a note alone, stays here. */
  async send(row: MarkedRow): Promise<void> {
    const { reviewId } = this;
    const given = row.marks.flatMap(({ value, ...mark }) => (value === null ? [] : { ...mark, value }));
    const labels = row.together && given.length < row.marks.length ? [] : given;
    const left = row.marks.filter(({ answerId }) => !labels.some((label) => label.answerId === answerId));
    this.keep(row);
    try {
      await perform("A label", async (send) => {
        if (row.undone && left.length)
          await send(RemoveLabelsDocument, { reviewId, answerIds: left.map(({ answerId }) => answerId) });
        if (labels.length) await send(SubmitLabelsDocument, { reviewId, labels });
      });
    } catch (error) {
      // It was discarded, or refused for what it holds. After any other failure it is worth another try.
      if (!(error instanceof ApiError) || error.field.length) this.forget(row);
      throw error;
    }
    if (left.every(({ value, note }) => value === null && !note)) this.forget(row);
  }

  private forget(row: MarkedRow): void {
    const name = this.prefix + row.rowId;
    if (localStorage.getItem(name) === JSON.stringify(row)) localStorage.removeItem(name);
  }
}
