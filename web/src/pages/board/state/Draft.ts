import { hasCode, messageOf, UNREACHABLE } from "../../../api/errors";
import { Store } from "../../../api/store";
import { sameJson } from "../../../text/json";

const SAVE_AFTER_MS = 500;
const RETRY_AFTER_MS = 2_000;

/** The column, row or board that a draft edits. `write` rejects with CONFLICT at another version. */
export interface Stored<Fields> {
  read: () => Promise<{ version: number; fields: Fields }>;
  write: (changes: Partial<Fields>, ifVersion: number) => Promise<Fields>;
}

export interface DraftState<Fields> {
  /** Not saved yet. */
  changes: Partial<Fields>;
  /** What someone else saved in fields that `changes` has too. Nothing is saved until that is settled. */
  theirs?: Partial<Fields>;
  failure?: string;
}

function keysOf<Fields>(fields: Partial<Fields>): (keyof Fields)[] {
  return Object.keys(fields) as (keyof Fields)[];
}

function pick<Fields>(fields: Partial<Fields>, keys: (keyof Fields)[]): Partial<Fields> {
  return Object.fromEntries(keys.map((key) => [key, fields[key]])) as Partial<Fields>;
}

/**
 * Edits that save themselves. A board has one version for all its parts, so a newer version is a
 * conflict only where a field that was edited here no longer holds what the edit started from.
 */
export class Draft<Fields extends object> {
  readonly state = new Store<DraftState<Fields>>({ changes: {} });
  private base: Partial<Fields> = {};
  private lastSave: { sent: Partial<Fields>; saved: Partial<Fields> } = { sent: {}, saved: {} };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving = Promise.resolve();

  constructor(private readonly stored: Stored<Fields>) {}

  get unsaved(): boolean {
    return keysOf(this.state.get().changes).length > 0;
  }

  /** What a form shows. The server trims and completes values, which must not disturb the typing. */
  over(current: Fields): Fields {
    const { sent, saved } = this.lastSave;
    const unchanged = keysOf(sent).filter((key) => sameJson(current[key], saved[key]));
    return { ...current, ...pick(sent, unchanged), ...this.state.get().changes };
  }

  /** `seen` is the stored state that the person had before their eyes. */
  edit(seen: Fields, changes: Partial<Fields>): void {
    const state = this.state.get();
    this.base = { ...seen, ...pick(this.base, keysOf(state.changes)) };
    this.state.set({ ...state, changes: { ...state.changes, ...changes } });
    this.saveAfter(SAVE_AFTER_MS);
  }

  keepMine(): Promise<void> {
    const { changes, theirs } = this.state.get();
    this.base = { ...this.base, ...theirs };
    this.state.set({ changes });
    return this.save();
  }

  takeTheirs(): Promise<void> {
    const { changes, theirs = {} } = this.state.get();
    const undisputed = keysOf(changes).filter((key) => !(key in theirs));
    this.state.set({ changes: pick(changes, undisputed) });
    return this.save();
  }

  discard(): void {
    this.state.set({ changes: {} });
  }

  /** Never rejects: the state says what went wrong. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(() => this.send());
    return this.saving;
  }

  private saveAfter(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), delayMs);
  }

  private async send(): Promise<void> {
    if (!this.unsaved || this.state.get().theirs) return;
    try {
      const { version, fields } = await this.stored.read();
      const sent = this.state.get().changes;
      if (!keysOf(sent).length) return;
      const disputed = keysOf(sent).filter(
        (key) => !sameJson(fields[key], this.base[key]) && !sameJson(fields[key], sent[key]),
      );
      if (disputed.length) return this.state.set({ changes: sent, theirs: pick(fields, disputed) });

      const saved = await this.stored.write(sent, version);
      const { changes } = this.state.get();
      const editedSince = keysOf(changes).filter((key) => changes[key] !== sent[key]);
      this.base = { ...this.base, ...pick(saved, keysOf(sent)) };
      this.lastSave = { sent, saved };
      this.state.set({ changes: pick(changes, editedSince) });
    } catch (error) {
      if (hasCode(error, "CONFLICT")) return this.send();
      if (hasCode(error, UNREACHABLE)) this.saveAfter(RETRY_AFTER_MS);
      const { changes } = this.state.get();
      if (keysOf(changes).length) this.state.set({ changes, failure: messageOf(error) });
    }
  }
}
