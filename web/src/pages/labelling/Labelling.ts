/** One person's way through a review. The screen moves on at once, and the labels follow. */

import { query } from "../../api/client";
import { hasCode, messageOf, UNREACHABLE } from "../../api/errors";
import { type ItemToLabelFragment, RowsToLabelDocument, type RowsToLabelQuery } from "../../api/generated";
import { Store } from "../../api/store";
import { type Mark, type MarkedRow, Outbox } from "./outbox";
import { type Option, type Question, questionsOf } from "./questions";

export type Review = NonNullable<RowsToLabelQuery["review"]>;
export type Item = ItemToLabelFragment;

// Nobody else is dealt these, and the round waits for them, so they are few.
const ROWS_AHEAD = 5;
const ASK_AGAIN_MS = 3_000;
const SESSION = "proofboard.reviewSession";

/** A label that can be undone. `before` has the values that its question's answers had. */
interface Step {
  item: Item;
  at: number;
  before: (number | null)[];
}

export interface State {
  /** Undefined until it has loaded, and null if there is none. */
  review?: Review | null;
  /** The row on show, and those after it. */
  items: Item[];
  /** The question that the keys answer, once one has been chosen in this row. */
  at?: number;
  steps: Step[];
  /** By the row's id. These outrank what the server said of the row. */
  marked: Record<string, MarkedRow>;
  /** Whether `items` is all that the server has for this person. */
  upToDate: boolean;
  failure?: string;
}

/** Tells apart the tabs of people who share a key. A reload keeps it, and so keeps its rows. */
function session(): string {
  const name = sessionStorage.getItem(SESSION) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  sessionStorage.setItem(SESSION, name);
  return name;
}

export class Labelling {
  readonly state = new Store<State>({ items: [], steps: [], marked: {}, upToDate: false });
  private readonly outbox: Outbox;
  /** The server deals a row again until its labels have arrived. */
  private readonly finished = new Set<string>();
  private lastRequest = 0;
  private lastAnswer = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly secondOpinion: boolean,
  ) {
    this.outbox = new Outbox(id);
  }

  /** Starts with the labels that an earlier visit, or a failure, left unsent. */
  async open(): Promise<void> {
    const kept = this.outbox.kept();
    this.closed = false;
    this.finished.clear();
    this.update({ marked: Object.fromEntries(kept.map((row) => [row.rowId, row])), failure: undefined });
    await Promise.all(kept.map((row) => this.send(row)));
    await this.deal();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  questions(item: Item, review = this.state.get().review): Question[] {
    return review ? questionsOf(review, item.answers.length) : [];
  }

  marks({ row, answers }: Item): Mark[] {
    const given = answers.map(({ id, value, note }) => ({ answerId: id, value, note: note ?? "" }));
    return this.state.get().marked[row.id]?.marks ?? given;
  }

  /** The place of the question that the keys answer. */
  current(item: Item): number {
    return this.state.get().at ?? this.firstOpen(item) ?? 0;
  }

  select(at: number): void {
    this.update({ at });
  }

  label(item: Item, at: number, { values }: Option): void {
    const { items, steps } = this.state.get();
    const before = this.answersOf(item, at).map((place) => this.marks(item)[place]?.value ?? null);
    const row = this.mark(item, at, (nth) => ({ value: values[nth] }));
    const done = this.firstOpen(item) === undefined;
    if (done) this.finished.add(row.rowId);
    this.update({
      items: done ? items.slice(1) : items,
      at: undefined,
      steps: [...steps, { item, at, before }],
      upToDate: false,
    });
    void this.send(row).then(() => (done ? this.deal() : undefined));
  }

  undo(): void {
    const { items, steps } = this.state.get();
    const step = steps.at(-1);
    if (!step) return;
    const { item, at, before } = step;
    const row = this.mark(item, at, (nth) => ({ value: before[nth] }), true);
    const others = items.filter((other) => other.row.id !== row.rowId);
    this.finished.delete(row.rowId);
    this.update({ items: [item, ...others], at, steps: steps.slice(0, -1) });
    void this.send(row).then(() => this.deal());
  }

  /** A note reaches the server with the row's next label. */
  note(item: Item, at: number, note: string): void {
    this.outbox.keep(this.mark(item, at, () => ({ note })));
  }

  private update(changes: Partial<State>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private answersOf(item: Item, at: number): number[] {
    return this.questions(item)[at]?.answers ?? [];
  }

  private firstOpen(item: Item): number | undefined {
    const place = this.marks(item).findIndex(({ value }) => value === null);
    return place < 0 ? undefined : this.questions(item).findIndex(({ answers }) => answers.includes(place));
  }

  private mark(item: Item, at: number, change: (nth: number) => Partial<Mark>, undone = false): MarkedRow {
    const { review, marked } = this.state.get();
    const [rowId, places] = [item.row.id, this.answersOf(item, at)];
    const row = {
      rowId,
      marks: this.marks(item).map((mark, place) =>
        places.includes(place) ? { ...mark, ...change(places.indexOf(place)) } : mark,
      ),
      together: review?.pairwise ?? false,
      undone: undone || (marked[rowId]?.undone ?? false),
    };
    this.update({ marked: { ...marked, [rowId]: row } });
    return row;
  }

  private async send(row: MarkedRow): Promise<void> {
    try {
      await this.outbox.send(row);
    } catch (error) {
      this.update({ failure: `A label is not saved. ${messageOf(error)}` });
    }
  }

  private async deal(): Promise<void> {
    if (this.closed) return;
    const { id, secondOpinion } = this;
    const [request, opening] = [++this.lastRequest, !this.state.get().review];
    clearTimeout(this.timer);
    try {
      const variables = { id, first: ROWS_AHEAD, session: session(), secondOpinion, opening };
      const { review } = await query(RowsToLabelDocument, variables);
      if (request < this.lastAnswer) return;
      this.lastAnswer = request;
      this.take(review);
      // Rows that others hold may come free. Asking while it has rows would hold those for someone idle.
      if (!review || this.state.get().items.length || review.labelledRows === review.totalRows) return;
    } catch (error) {
      if (!hasCode(error, UNREACHABLE) || opening) return this.update({ failure: messageOf(error) });
    }
    if (request === this.lastRequest) this.timer = setTimeout(() => void this.deal(), ASK_AGAIN_MS);
  }

  private take(review: Review | null): void {
    if (!review) return this.update({ review });
    const { items, steps, review: known } = this.state.get();
    const shown = items.slice(0, 1);
    const fresh = review.next.filter(({ row }) => !this.finished.has(row.id) && row.id !== shown[0]?.row.id);
    this.update({
      review,
      items: [...shown, ...fresh],
      steps: known ? steps : this.earlierSteps(review),
      upToDate: review.next.every(({ row }) => !this.finished.has(row.id)),
    });
  }

  /** So that Undo also reaches what was labelled before a reload. */
  private earlierSteps(review: Review): Step[] {
    return [...(review.previous ?? [])].reverse().flatMap((item) =>
      this.questions(item, review).flatMap(({ answers }, at) => {
        const labelled = answers.every((place) => item.answers[place]?.value !== null);
        return labelled ? { item, at, before: answers.map(() => null) } : [];
      }),
    );
  }
}
