import { ApiError, type Conflict, messageOf } from "../api/errors";
import { Store } from "../api/store";
import { sameJson } from "../text/json";
import { enqueue, type Send } from "./queue";
import { report } from "./unsaved";
import { fieldsText, storedAs, valueAt, withValue } from "./values";

const SAVE_AFTER_MS = 500;

/** Sends the changed fields by one update mutation. `send` adds `seen` to its input. */
export type Write<Fields> = (changes: Partial<Fields>, send: Send) => Promise<unknown>;

export interface DraftState<Fields> {
  /** Not saved yet. */
  changes: Partial<Fields>;
  /** What each of those fields held when its author began to change it. */
  seen: Partial<Fields>;
  failure?: string;
  /** Nothing is saved until the author has chosen. */
  conflicts?: readonly Conflict[];
}

export function keysOf<Fields>(fields: Partial<Fields>): (keyof Fields)[] {
  return Object.keys(fields) as (keyof Fields)[];
}

export function pick<Fields>(fields: Partial<Fields>, keys: (keyof Fields)[]): Partial<Fields> {
  return Object.fromEntries(keys.map((key) => [key, fields[key] ?? null])) as Partial<Fields>;
}

/** The unsaved changes to one record. The server merges them with whatever others have changed. */
export class Draft<Fields extends object> {
  readonly state = new Store<DraftState<Fields>>({ changes: {}, seen: {} });
  private readonly owner = Symbol();
  private lastSaved: Partial<Fields> = {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  private abandon = new AbortController();
  private saves = 0;

  /** While `inForm`, it is saved only on request, and its form shows what went wrong. */
  constructor(
    public place: string,
    private readonly write: Write<Fields>,
    private inForm = false,
  ) {}

  get changed(): boolean {
    return keysOf(this.state.get().changes).length > 0;
  }

  /** What a form shows. The server trims and completes values, which must not disturb the typing. */
  over(stored: Fields): Fields {
    const asTyped = keysOf(this.lastSaved).filter((key) => storedAs(this.lastSaved[key], stored[key]));
    return { ...stored, ...pick(this.lastSaved, asTyped), ...this.state.get().changes };
  }

  /** `shown` is what the author had before their eyes. */
  edit(shown: Partial<Fields>, edited: Partial<Fields>): void {
    const state = this.state.get();
    const seen = { ...pick(shown, keysOf(edited)), ...state.seen };
    this.update({ ...state, changes: { ...state.changes, ...pick(edited, keysOf(edited)) }, seen });
    clearTimeout(this.timer);
    if (!this.inForm) this.timer = setTimeout(() => void this.save(), SAVE_AFTER_MS);
  }

  /** Undoes an earlier edit. Only its difference is taken back. */
  revert(after: Partial<Fields>, before: Partial<Fields>): void {
    const { changes } = this.state.get();
    // Unsaved changes that began from someone else's later edit must not be mixed with it.
    const follows = keysOf(after).every((key) => !(key in changes) || sameJson(changes[key], after[key]));
    const draft = follows ? this : new Draft(this.place, this.write);
    draft.edit(after, before);
    void draft.save();
  }

  /** Settles the conflicts. The author's other changes stay either way. */
  readonly choose = (side: "yours" | "theirs"): void => {
    const { conflicts = [], ...state } = this.state.get();
    const withTheirs = (fields: Partial<Fields>) =>
      conflicts.reduce((all, { path, theirs }) => withValue(all, path, theirs) as typeof all, fields);
    this.update({
      changes: side === "yours" ? state.changes : withTheirs(state.changes),
      seen: withTheirs(state.seen),
    });
    if (!this.inForm) void this.save();
  };

  readonly discard = (): void => {
    this.abandon.abort();
    this.abandon = new AbortController();
    this.update({ changes: {}, seen: {} });
  };

  /** Never rejects: the state says what went wrong. */
  readonly save = async (): Promise<void> => {
    clearTimeout(this.timer);
    const { signal } = this.abandon;
    this.saves++;
    this.update(this.state.get());
    await enqueue((send) => this.send(send, signal), signal);
    this.saves--;
    this.update(this.state.get());
  };

  /** A save that is under way goes on without its form. */
  leaveForm(): void {
    if (!this.saves) return this.discard();
    this.inForm = false;
    this.update(this.state.get());
  }

  private async send(send: Send, abandoned: AbortSignal): Promise<void> {
    const { changes: typed, seen: before, conflicts } = this.state.get();
    if (conflicts || abandoned.aborted) return;
    const different = keysOf(typed).filter((key) => !sameJson(typed[key], before[key]));
    const seen = pick(before, different);
    try {
      if (different.length)
        await this.write(pick(typed, different), (document, input) => send(document, { ...input, seen }));
    } catch (error) {
      const found = error instanceof ApiError && error.conflicts.length ? error.conflicts : undefined;
      if (this.abandon.signal === abandoned)
        this.update({ ...this.state.get(), failure: messageOf(error), conflicts: found });
      return;
    }
    const now = this.state.get();
    const editedSince = keysOf(now.changes).filter((key) => now.changes[key] !== typed[key]);
    this.lastSaved = { ...this.lastSaved, ...typed };
    this.update({
      changes: pick(now.changes, editedSince),
      seen: pick({ ...now.seen, ...typed }, editedSince),
    });
  }

  private update(state: DraftState<Fields>): void {
    const { changes, failure } = state;
    // The author may have typed on since the conflict arose.
    const conflicts = state.conflicts?.map((one) => ({ ...one, yours: valueAt(changes, one.path) }));
    this.state.set({ ...state, conflicts });
    const { place, save, choose, discard, inForm } = this;
    const text = () => fieldsText(changes);
    const entry = { place, text, failure, conflicts, save, choose, discard, shownInPlace: inForm };
    report(this.owner, this.changed && (!inForm || this.saves) ? entry : undefined);
  }
}
