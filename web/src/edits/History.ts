import { Store } from "../api/store";
import { sameJson } from "../text/json";
import { confirmThen } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { type Draft, keysOf, pick } from "./Draft";

const MOST_STEPS = 100;
const ONE_STEP_WITHIN_MS = 1_500;

export interface Step {
  /** Follows "Undo": "the edit of row 3". */
  name: string;
  /** Asked first, where undoing would take more away than the step made. */
  warning?: string;
  /** Queues the opposite edit. */
  undo: () => void;
}

/** What this page's user has done, to undo. An undo is an edit like any other, so others' edits stay. */
export class History {
  readonly steps = new Store<readonly Step[]>([]);
  private typing: { step: Step; draft: unknown; before: object; after: object; at: number } | undefined;

  add(step: Step): void {
    this.steps.set([...this.steps.get(), step].slice(-MOST_STEPS));
  }

  /** After an edit that cannot be undone, the earlier ones cannot be either. */
  clear(): void {
    this.steps.set([]);
  }

  forget(step: Step): void {
    this.steps.set(this.steps.get().filter((one) => one !== step));
  }

  /** Edits the record called `name`. Keystrokes in a row make one step. */
  edit<Fields extends object>(
    name: string,
    draft: Draft<Fields>,
    shown: Fields,
    changes: Partial<Fields>,
  ): void {
    const after = pick(changes, keysOf(changes));
    let before = pick(shown, keysOf(changes));
    if (sameJson(before, after)) return;
    const [{ typing }, at] = [this, performance.now()];
    const goesOn = typing?.draft === draft && typing.step === this.steps.get().at(-1);
    if (goesOn && at - typing.at < ONE_STEP_WITHIN_MS && sameJson(typing.after, before)) {
      before = typing.before;
      this.forget(typing.step);
    }
    const step = { name: `the edit of ${name}`, undo: () => draft.revert(after, before) };
    this.typing = { step, draft, before, after, at };
    this.add(step);
    draft.edit(shown, changes);
  }

  /** The next edit is a step of its own, however soon it comes. */
  endStep(): void {
    this.typing = undefined;
  }

  readonly undo = (): void => {
    const step = this.steps.get().at(-1);
    if (!step) return;
    const undo = () => {
      this.forget(step);
      step.undo();
      toast(`Undoing ${step.name}.`);
      return Promise.resolve();
    };
    if (!step.warning) return void undo();
    confirmThen({ title: `Undo ${step.name}?`, description: step.warning, submit: "Undo", onSubmit: undo });
  };
}
