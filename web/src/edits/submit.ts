import type { Document } from "../api/client";
import { messageOf } from "../api/errors";
import { toast } from "../ui/toasts";
import { enqueue, type Mutation, type Repeatable, type Send, waiting } from "./queue";
import { report, unsaved } from "./unsaved";

/**
 * Queues a creation, a removal or any other step that needs no merging. The caller shows a refusal.
 * `work` runs when its turn has come, so it can build on what earlier edits did.
 */
export async function perform<Result>(place: string, work: (send: Send) => Promise<Result>): Promise<Result> {
  const [owner, abandon] = [Symbol(place), new AbortController()];
  const delay = { happened: waiting.get() };
  const stopListening = waiting.subscribe(() => (delay.happened = true));
  const result = enqueue(work, abandon.signal);
  const ended = () => result.then(nothing, nothing);
  report(owner, { place, save: ended, discard: () => abandon.abort(new Error("It was discarded.")) });
  try {
    return await result;
  } catch (error) {
    // After a long wait, the dialog that would show this may be closed.
    if (delay.happened && !abandon.signal.aborted) toast(`${place} is not saved. ${messageOf(error)}`, "bad");
    throw error;
  } finally {
    stopListening();
    report(owner, undefined);
  }
}

function nothing(): void {}

/** Like `mutate`, but it waits its turn, outlasts a lost connection and is carried out once. */
export function submit<Result extends Mutation<Result>, Variables extends Repeatable>(
  place: string,
  document: Document<Result, Variables>,
  input: NoInfer<Variables["input"]>,
): Promise<Result[keyof Result]> {
  return perform(place, (send) => send(document, input));
}

/** Like `perform`, for typed text that no form holds any more. After a refusal, a notice keeps the text. */
export function performOrKeep(place: string, text: string, work: (send: Send) => Promise<unknown>): void {
  keepUntilDone(place, text, (abandoned) => enqueue(work, abandoned));
}

/** Counts as an unsaved edit until `work` has succeeded. It is not queued, so it holds up no other edit. */
export function keepUntilDone(
  place: string,
  text: string,
  work: (abandoned: AbortSignal) => Promise<unknown>,
): void {
  const [owner, abandon] = [Symbol(place), new AbortController()];
  const discard = () => {
    abandon.abort();
    report(owner, undefined);
  };
  const entry = { place, text: () => text, discard };
  function attempt(): Promise<void> {
    const ended = work(abandon.signal).then(discard, (error: unknown) => {
      if (!abandon.signal.aborted) report(owner, { ...entry, failure: messageOf(error), save: attempt });
    });
    report(owner, { ...entry, save: () => ended });
    return ended;
  }
  void attempt();
}

/** Rejects if an edit is left unsaved, since a run or a copy would then use something else than is shown. */
export async function saveAll(): Promise<void> {
  const entries = () => [...unsaved.get().values()];
  let stopListening = nothing;
  const unreachable = new Promise<void>((resolve) => {
    if (waiting.get()) resolve();
    stopListening = waiting.subscribe(resolve);
  });
  const saved = Promise.all(entries().map(async ({ save }) => save?.()));
  await Promise.race([saved, unreachable]);
  stopListening();
  const left = entries().find(({ typing }) => !typing);
  if (!left) return;
  const advice = left.failure ? "Settle that first." : waiting.get() && "The server cannot be reached.";
  if (advice) throw new Error(`${left.place} has an edit that is not saved. ${advice}`);
  // It was edited meanwhile, as a row is when its file has arrived.
  await saveAll();
}
