import { query } from "../../../api/client";
import { type BoardRowFragment as Row, GridRowsDocument, type SliceInput } from "../../../api/generated";
import { Store } from "../../../api/store";
import { fieldName, isObject } from "../../../text/json";
import type { Cells } from "./Cells";

const PAGE = 20;
const LARGEST_QUERY = 200;
const PAGES_KEPT_AROUND = 3;
const AT_REST_MS = 100;

export const UNFILTERED = {
  onlyDifferences: false,
  onlyFailures: false,
  onlyUnstable: false,
  slice: null as SliceInput | null,
};

export type Filter = typeof UNFILTERED;

export function narrows(filter: Filter): boolean {
  return Object.values(filter).some(Boolean);
}

function pageOf(place: number): number {
  return Math.floor(place / PAGE);
}

interface Shown {
  /** How many rows pass the filter. */
  total: number;
  /** The loaded ones, by their place among those. */
  rows: ReadonlyMap<number, Row>;
}

/** The rows in and around the view, with their cells. Pages load one at a time, those in view first. */
export class Rows {
  readonly shown: Store<Shown>;
  readonly filter = new Store(UNFILTERED);
  readonly failure = new Store<unknown>(null);
  private noteRead = () => {};
  /** The rows first in view have been read, or have failed. Slower reads wait for this, so as not to delay them. */
  readonly firstRead = new Promise<void>((resolve) => (this.noteRead = resolve));
  private view = { first: 0, last: 0 };
  private fresh = new Set<number>();
  private loading = false;
  private underWay: { page: number; reading: AbortController } | undefined;
  private resting: ReturnType<typeof setTimeout> | undefined;
  /** The row of an open panel, which stays when it is scrolled away or filtered out. */
  private held: Row | undefined;

  constructor(
    private readonly boardId: string,
    total: number,
    private readonly cells: Cells,
  ) {
    this.shown = new Store<Shown>({ total, rows: new Map() });
  }

  find(id: string): Row | undefined {
    return [...this.shown.get().rows.values(), this.held].find((row) => row?.id === id);
  }

  hold(id: string | undefined): void {
    this.held = id === undefined ? undefined : this.find(id);
  }

  put(row: Row): void {
    const { total, rows } = this.shown.get();
    if (this.held?.id === row.id) this.held = row;
    // A page that set out before the edit would undo it.
    this.refresh();
    this.shown.set({
      total,
      rows: new Map([...rows].map(([at, one]) => [at, one.id === row.id ? row : one])),
    });
  }

  /** The fields that the loaded rows' inputs have. */
  fieldNames(): string[] {
    const inputs = [...this.shown.get().rows.values()].map(({ input }) => input);
    return [...new Set(inputs.filter(isObject).flatMap(Object.keys))].map(fieldName);
  }

  /** Up to `count` rows from a place down: those that are loaded, and then the server's. */
  async from(place: number, count: number): Promise<Row[]> {
    const { total, rows } = this.shown.get();
    const wanted = Math.min(count, total - place);
    const found: Row[] = [];
    for (let row = rows.get(place); row && found.length < wanted; row = rows.get(place + found.length))
      found.push(row);
    if (found.length === wanted) return found;
    const { nodes } = await this.read(place, wanted, this.filter.get());
    if (found.some(({ id }, at) => id !== nodes[at]?.id))
      throw new Error("The rows have just moved. Try again.");
    return nodes;
  }

  watch(first: number, last: number): void {
    this.view = { first, last };
    // After a jump, the rows in view must not wait for a page that was left behind. The server still answers an
    // abandoned query, so none is given up while the scroll bar is being dragged.
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      if (this.underWay && !this.isNear(this.underWay.page)) this.underWay.reading.abort();
    }, AT_REST_MS);
    void this.load();
  }

  narrow(filter: Filter): void {
    this.filter.set(filter);
    this.refresh();
  }

  /** What is loaded stays on show until it has been read again. */
  readonly refresh = (): void => {
    this.fresh = new Set();
    void this.load();
  };

  private isNear(page: number): boolean {
    const { first, last } = this.view;
    return page >= pageOf(first) - PAGES_KEPT_AROUND && page <= pageOf(last) + PAGES_KEPT_AROUND;
  }

  private nextPage(): number | undefined {
    const { first, last } = this.view;
    const end = Math.max(0, this.shown.get().total - 1);
    const pageAt = (place: number) => pageOf(Math.max(0, Math.min(place, end)));
    const inView = Array.from({ length: pageAt(last) - pageAt(first) + 1 }, (_, at) => pageAt(first) + at);
    return [...inView, pageAt(last + PAGE), pageAt(first - PAGE)].find((page) => !this.fresh.has(page));
  }

  private async load(): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    try {
      for (let page = this.nextPage(); page !== undefined; page = this.nextPage()) {
        const reading = new AbortController();
        this.underWay = { page, reading };
        await this.loadPage(page, reading.signal).catch((error: unknown) => {
          if (!reading.signal.aborted) throw error;
        });
        this.noteRead();
      }
      this.releaseIfRemoved();
      this.failure.set(null);
    } catch (error) {
      this.failure.set(error);
    } finally {
      this.loading = false;
      this.noteRead();
    }
  }

  /** The held row is gone if the rows at and before its place have been read again without it. */
  private releaseIfRemoved(): void {
    const [{ held }, { total, rows }] = [this, this.shown.get()];
    if (!held || narrows(this.filter.get())) return;
    const place = Math.min(held.index, total - 1);
    const read = [place - 1, place].every((at) => this.fresh.has(Math.floor(Math.max(0, at) / PAGE)));
    if (!read || [...rows.values()].some(({ id }) => id === held.id)) return;
    this.held = undefined;
    this.shown.set({ total, rows });
  }

  /** Long rows come a few at a time, so a page may take several queries. */
  private async read(
    offset: number,
    count: number,
    filter: Filter,
    signal?: AbortSignal,
  ): Promise<{ nodes: Row[]; total: number }> {
    const nodes: Row[] = [];
    for (;;) {
      const asked = {
        id: this.boardId,
        first: Math.min(LARGEST_QUERY, count - nodes.length),
        offset: offset + nodes.length,
        filtered: narrows(filter),
        ...filter,
      };
      const { board } = await query(GridRowsDocument, asked, signal);
      const found = board?.matchingRows ?? board?.rows;
      nodes.push(...(found?.nodes ?? []));
      if (nodes.length === count || !found?.pageInfo.hasNextPage)
        return { nodes, total: found?.totalCount ?? 0 };
    }
  }

  private async loadPage(page: number, signal: AbortSignal): Promise<void> {
    const [fresh, before, filter] = [this.fresh, this.shown.get(), this.filter.get()];
    const { nodes, total } = await this.read(page * PAGE, PAGE, filter, signal);
    const ids = new Set([...nodes.map(({ id }) => id), ...(this.held ? [this.held.id] : [])]);
    await this.cells.load([...ids], signal);
    if (before !== this.shown.get() || filter !== this.filter.get()) return;

    for (const loaded of fresh) if (!this.isNear(loaded)) fresh.delete(loaded);
    fresh.add(page);
    // A row that has moved into this page is still on the page that it left.
    const read = new Set(nodes.map(({ id }) => id));
    for (const [at, { id }] of before.rows) if (read.has(id) && pageOf(at) !== page) fresh.delete(pageOf(at));
    const kept = [...before.rows].filter(
      ([at, { id }]) => !read.has(id) && at < total && pageOf(at) !== page && this.isNear(pageOf(at)),
    );
    const rows = new Map([...kept, ...nodes.map((row, at) => [page * PAGE + at, row] as const)]);
    this.held = nodes.find(({ id }) => id === this.held?.id) ?? this.held;
    this.cells.keepOnly(new Set([...rows.values(), this.held].map((row) => row?.id ?? "")));
    this.shown.set({ total, rows });
  }
}
