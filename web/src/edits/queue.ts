/** The page's edits reach the server one at a time, in the order in which they were made. */

import type { AnyVariables } from "urql";
import { type Document, mutate, type Payload } from "../api/client";
import { hasCode, UNREACHABLE } from "../api/errors";
import { Store } from "../api/store";

const RETRY_AFTER_MS = 1_000;
const FIRST_TIME_LIMIT_MS = 10_000;
const SLOW_LINE_CHARACTERS_PER_MS = 100;
const TEMPORARY = [UNREACHABLE, "STORE_UNAVAILABLE", "RATE_LIMITED"];

/** True while an edit waits for the server to come back. */
export const waiting = new Store(false);

/** The variables of a mutation that is safe to repeat. */
export interface Repeatable {
  input: { idempotencyKey?: string | null };
}

export type Mutation<Result> = Record<keyof Result, Payload>;

/** Sends a mutation until the server has answered. A user error rejects, as an `ApiError`. */
export type Send = <Result extends Mutation<Result>, Variables extends Repeatable>(
  document: Document<Result, Variables>,
  input: NoInfer<Variables["input"]>,
) => Promise<Result[keyof Result]>;

let last: Promise<unknown> = Promise.resolve();

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** A request whose answer was lost may have been carried out. Its key keeps a second one from counting. */
function sender(abandoned?: AbortSignal): Send {
  return async <Result extends Mutation<Result>>(document: Document<Result, never>, input: object) => {
    const variables = { input: { ...input, idempotencyKey: newKey() } };
    const uploadMs = Math.ceil(JSON.stringify(input).length / SLOW_LINE_CHARACTERS_PER_MS);
    try {
      for (let limitMs = FIRST_TIME_LIMIT_MS + uploadMs; ;) {
        abandoned?.throwIfAborted();
        const timeout = AbortSignal.timeout(limitMs);
        const signal = abandoned ? AbortSignal.any([timeout, abandoned]) : timeout;
        try {
          return await mutate(document as Document<Result, AnyVariables>, variables, signal);
        } catch (error) {
          if (!TEMPORARY.some((code) => hasCode(error, code))) throw error;
        }
        abandoned?.throwIfAborted();
        waiting.set(true);
        // A large edit on a slow line needs longer.
        if (timeout.aborted) limitMs *= 2;
        await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
      }
    } finally {
      waiting.set(false);
    }
  };
}

/** Runs `work` once all earlier work has ended. It must not wait for anything else that is queued. */
export function enqueue<Result>(
  work: (send: Send) => Promise<Result>,
  abandoned?: AbortSignal,
): Promise<Result> {
  const result = last.then(() => work(sender(abandoned)));
  last = result.catch(() => undefined);
  return result;
}
