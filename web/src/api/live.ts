import { createClient } from "graphql-ws";
import { type AnyVariables, CombinedError } from "urql";
import type { Document } from "./client";
import { TYPENAMES } from "./dependencies";
import { type ApiError, fromCombined } from "./errors";
import { authorization, personId } from "./key";
import { refetch } from "./refetch";
import { renewed, signInEnded } from "./renewal";
import { Store } from "./store";

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 15_000;
const LONGEST_RETRY_MS = 4_000;
const REFUSED_WITHIN_MS = 1_000;

/** True while subscriptions wait for their connection to come back. */
export const reconnecting = new Store(false);

let watchers = 0;
let silence: ReturnType<typeof setTimeout> | undefined;

const socket = createClient({
  url: `${location.origin.replace(/^http/, "ws")}/graphql`,
  connectionParams: () => authorization(),
  lazyCloseTimeout: 5_000,
  keepAlive: PING_EVERY_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: async (retries) => {
    if (signInEnded.get()) await renewed();
    const delay = Math.min(250 * 2 ** retries, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    return new Promise((resolve) => setTimeout(resolve, delay));
  },
  on: {
    connected: () => {
      // Anything may have changed while the connection was lost.
      if (reconnecting.get()) refetch(TYPENAMES);
      reconnecting.set(false);
    },
    closed: (event) => {
      clearTimeout(silence);
      reconnecting.set(watchers > 0);
      // The key may have been revoked. The viewer's query will find out.
      if ([4401, 4403].includes((event as CloseEvent).code)) refetch(["ApiKey"]);
    },
    // A laptop that slept or changed networks keeps a socket that looks open and is dead.
    ping: (received) => {
      if (!received) silence = setTimeout(() => socket.terminate(), PONG_WITHIN_MS);
    },
    pong: (received) => {
      if (received) clearTimeout(silence);
    },
  },
});

export interface Watcher<Result> {
  next: (data: Result) => void;
  error?: (error: ApiError) => void;
  complete?: () => void;
}

/**
 * Subscribes, and again with the same variables after a lost connection, an edit of the role or a new sign-in.
 * Returns the way to stop.
 */
export function subscribe<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  watcher: Watcher<Result>,
): () => void {
  let renewedAt = -Infinity;
  const error = (cause: ApiError) => {
    if (cause.code === "UNAUTHENTICATED" && personId()) {
      const stopped = new AbortController();
      stop = () => stopped.abort();
      // The server closes the socket, and the next one has the new cookie.
      const again = () => (stop = subscribeOnce(document, variables, { ...watcher, error }));
      return void renewed(stopped.signal).then(again, () => undefined);
    }
    // Any edit of a role ends its streams. Only a second refusal right after it shows that access is gone.
    if (cause.code !== "FORBIDDEN" || performance.now() - renewedAt < REFUSED_WITHIN_MS)
      return watcher.error?.(cause);
    renewedAt = performance.now();
    stop = subscribeOnce(document, variables, { ...watcher, error });
    refetch(TYPENAMES);
  };
  let stop = subscribeOnce(document, variables, { ...watcher, error });
  return () => stop();
}

function subscribeOnce<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  watcher: Watcher<Result>,
): () => void {
  let open = true;
  const close = () => {
    if (!open) return false;
    open = false;
    if (--watchers === 0) reconnecting.set(false);
    return true;
  };
  const fail = (errors: unknown) => {
    const graphQLErrors = Array.isArray(errors) ? errors : [];
    if (close()) watcher.error?.(fromCombined(new CombinedError({ graphQLErrors })));
  };
  watchers++;
  const stop = socket.subscribe<Result>(
    { query: document.toString(), variables: variables ?? {} },
    {
      next: ({ data, errors }) => {
        if (errors) {
          fail(errors);
          stop();
        } else if (data && open) watcher.next(data);
      },
      error: fail,
      complete: () => {
        if (close()) watcher.complete?.();
      },
    },
  );
  return () => {
    close();
    stop();
  };
}
