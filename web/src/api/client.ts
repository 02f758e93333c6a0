import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { type AnyVariables, Client, createRequest, fetchExchange, type OperationResult } from "urql";
import { ApiError, fromCombined } from "./errors";
import { authorization } from "./key";
import { Store } from "./store";

/** An operation from `generated.ts`. */
export type Document<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

interface Payload {
  userErrors: { code: string; message: string; field?: string[] | null }[];
}

/** True once the server has refused the stored key. */
export const keyRefused = new Store(false);

/** Rises after each mutation and each mended connection: what was read before may be out of date. */
export const revision = new Store(0);

// No cache: other people and running jobs change nearly everything that the page shows.
export const client = new Client({
  url: "/graphql",
  preferGetMethod: false,
  exchanges: [fetchExchange],
  fetchOptions: () => ({ headers: authorization() }),
});

let queriesSent = 0;

function dataOf<Result>({ data, error }: OperationResult<Result>): Result {
  if (!error) return data as Result;
  const failure = fromCombined(error);
  if (failure.code === "UNAUTHENTICATED") keyRefused.set(true);
  throw failure;
}

/** Rejects with an `ApiError`. */
export async function query<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  // A key of its own, or urql would join it to an equal query that set out before the latest edit.
  const request = { ...createRequest<Result>(document.toString(), variables), key: ++queriesSent };
  return dataOf(await client.executeQuery(request));
}

/** The payload of the document's one mutation. A user error rejects, as an `ApiError`. */
export async function mutate<Result extends Record<keyof Result, Payload>, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result[keyof Result]> {
  const data = dataOf(await client.mutation<Result>(document.toString(), variables));
  const payload = data[Object.keys(data)[0] as keyof Result];
  const [refusal] = payload.userErrors;
  if (refusal) throw new ApiError(refusal.message, refusal.code, refusal.field ?? []);
  revision.set(revision.get() + 1);
  return payload;
}
