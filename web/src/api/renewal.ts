/** When a sign-in ends, the page stays as it is, and its requests wait until the person has signed in again. */

import { personId } from "./key";
import { readSignInStatus } from "./signInStatus";
import { Store } from "./store";

const LOOK_EVERY_MS = 1_000;

/** `replaced`: the browser is now signed in, but as someone else or to another organization. */
export const signInEnded = new Store<"ended" | "replaced" | undefined>(undefined);

/** Counts the requests that have had to wait. */
export const heldRequests = new Store(0);

let looking: Promise<void> | undefined;

/** The new sign-in happens in another tab, and all that this one can see of it is the cookie's effect. */
async function lookUntilRenewed(): Promise<void> {
  for (;;) {
    const status = await readSignInStatus();
    if (status?.personId === personId()) break;
    if (status) signInEnded.set(status.personId ? "replaced" : "ended");
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  looking = undefined;
  signInEnded.set(undefined);
}

/** Resolves once the page's person is signed in. */
export async function renewed(signal?: AbortSignal | null): Promise<void> {
  const done = (looking ??= lookUntilRenewed());
  await new Promise((resolve) => {
    signal?.addEventListener("abort", resolve);
    void done.then(resolve);
  });
  signal?.throwIfAborted();
}

/** The server has done nothing with a request that it answers with 401, so any can be sent again. */
export async function fetchSignedIn(url: RequestInfo | URL, init: RequestInit): Promise<Response> {
  if (!signInEnded.get()) {
    const response = await fetch(url, init);
    if (response.status !== 401 || !personId()) return response;
  }
  heldRequests.set(heldRequests.get() + 1);
  await renewed(init.signal);
  return fetch(url, init);
}
