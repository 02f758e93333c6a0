/**
 * urql's cache acts on a mutation, and on the queries whose answer it holds. This adds the rest: changes that
 * no mutation of this page made, and queries that were under way or had failed when something changed.
 */

import { type Client, type Exchange, makeOperation, type Operation, type OperationResult } from "urql";
import { pipe, tap } from "wonka";
import type { Typename } from "./dependencies";

interface ActiveQuery {
  client: Client;
  operation: Operation;
  /** Each request under way, and whether something that it reads has changed since it was sent. */
  requests: Map<Operation, boolean>;
  failed: boolean;
}

/** The queries on show, by their key. */
const active = new Map<number, ActiveQuery>();

function showing(typenames: readonly string[]): ActiveQuery[] {
  return [...active.values()].filter(({ operation }) =>
    operation.context.additionalTypenames?.some((name) => typenames.includes(name)),
  );
}

/** Waits for a request that is under way, so that frequent changes do not starve a slow query. */
function fetchAgain({ client, operation, requests }: ActiveQuery): void {
  for (const request of requests.keys()) requests.set(request, true);
  if (requests.size) return;
  client.reexecuteOperation(
    makeOperation("query", operation, { ...operation.context, requestPolicy: "network-only" }),
  );
}

/** Fetches the queries on show that depend on one of these types again. */
export function refetch(typenames: readonly Typename[]): void {
  showing(typenames).forEach(fetchAgain);
}

/** Calls back when the user returns from another tab or window, where anything may have changed. */
export function onReturn(callback: () => void): () => void {
  const returned = () => document.visibilityState === "visible" && callback();
  const listening = new AbortController();
  document.addEventListener("visibilitychange", returned, { signal: listening.signal });
  addEventListener("focus", returned, { signal: listening.signal });
  return () => listening.abort();
}

function onOperation(client: Client, operation: Operation): void {
  if (operation.kind === "teardown") active.delete(operation.key);
  if (operation.kind !== "query") return;
  const query = active.get(operation.key) ?? { client, operation, requests: new Map(), failed: false };
  query.requests.set(operation, false);
  active.set(operation.key, query);
}

function onResult({ operation, data }: OperationResult): void {
  if (operation.kind === "mutation") {
    showing(operation.context.additionalTypenames ?? [])
      .filter(({ requests, failed }) => requests.size > 0 || failed)
      .forEach(fetchAgain);
    return;
  }
  const query = active.get(operation.key);
  if (!query) return;
  const outdated = query.requests.get(operation);
  query.requests.delete(operation);
  query.failed = !data;
  if (outdated && !query.requests.size) fetchAgain(query);
}

/** Goes after the cache, where it sees the requests that reach the network. */
export const refetchExchange: Exchange =
  ({ client, forward }) =>
  (operations) =>
    pipe(
      operations,
      tap((operation) => onOperation(client, operation)),
      forward,
      tap(onResult),
    );
