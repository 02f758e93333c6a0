import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import {
  type AnyVariables,
  cacheExchange,
  Client,
  type CombinedError,
  createRequest,
  fetchExchange,
  getOperationName,
  type GraphQLRequest,
  mapExchange,
  type OperationContext,
  type OperationResult,
  stringifyDocument,
} from "urql";
import { jsonText, marked } from "../text/json";
import { DEPENDENCIES, type OperationName } from "./dependencies";
import { ApiError, type Conflict, fromCombined } from "./errors";
import { authorization, personId } from "./key";
import { refetchExchange } from "./refetch";
import { fetchSignedIn } from "./renewal";
import { Store } from "./store";

/** An operation from `generated.ts`. */
export type Document<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

export interface Payload {
  userErrors: { code: string; message: string; field?: string[] | null; conflicts?: Conflict[] }[];
}

/** True once the server has refused the stored key. */
export const keyRefused = new Store(false);

const options = {
  url: "/graphql",
  preferGetMethod: false,
  fetchOptions: () => ({ headers: authorization() }),
};

/** Other people change what the page shows, so a cached answer is shown only while the server is asked again. */
export const client = new Client({
  ...options,
  requestPolicy: "cache-and-network",
  exchanges: [mapExchange({ onError: noteRefusedKey }), cacheExchange, refetchExchange, fetchExchange],
});

/** For answers that are used once. The cache never evicts, and would keep every row that was scrolled past. */
export const uncachedClient = new Client({ ...options, exchanges: [fetchExchange] });

/** The fields whose JSON a user wrote and may send back, and those whose keys only look like such fields. */
const USERS_JSON = new Map([
  ...["input", "expectedOutput", "metadata", "sampleFacts", "options", "config"].map(
    (name) => [name, true] as const,
  ),
  ...["params", "tools", "toolCalls", "responseFormat", "definition"].map((name) => [name, true] as const),
  ...["arguments", "given", "toolResults", "user"].map((name) => [name, true] as const),
  ...["prices", "configSchema", "optionsSchema"].map((name) => [name, false] as const),
]);

let queriesSent = 0;

function noteRefusedKey(error: CombinedError): void {
  if (fromCombined(error).code === "UNAUTHENTICATED" && !personId()) keyRefused.set(true);
}

async function keptExact(response: Response): Promise<Response> {
  return new Response(marked(await response.text(), USERS_JSON), response);
}

/**
 * Tells the cache what the operation depends on, and sends the request as it was written. urql's own body
 * sorts the keys of JSON variables, whose order counts in a row or a schema. It also asks for `__typename`
 * everywhere, which the server refuses when a form sends an object back.
 */
export function contextOf(
  { query, variables }: GraphQLRequest,
  signal?: AbortSignal,
): Partial<OperationContext> {
  const operationName = getOperationName(query) as OperationName;
  const body = jsonText({ operationName, query: stringifyDocument(query), variables });
  return {
    additionalTypenames: [...DEPENDENCIES[operationName]],
    fetch: (url, init) =>
      fetchSignedIn(url, { ...init, body, signal: signal ?? init?.signal }).then(keptExact),
  };
}

function dataOf<Result>({ data, error }: OperationResult<Result>): Result {
  if (!error) return data as Result;
  noteRefusedKey(error);
  throw fromCombined(error);
}

/** Asks the server once, past the cache. Rejects with an `ApiError`. */
export async function query<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  // A key of its own, or urql would join it to an equal query that set out before the latest edit.
  const request = { ...createRequest<Result>(document.toString(), variables), key: ++queriesSent };
  return dataOf(await uncachedClient.executeQuery(request, contextOf(request, signal)));
}

/** The payload of the document's one mutation. A user error rejects, as an `ApiError`. */
export async function mutate<Result extends Record<keyof Result, Payload>, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result[keyof Result]> {
  const request = createRequest<Result>(document.toString(), variables);
  const data = dataOf(await client.executeMutation(request, contextOf(request, signal)));
  const payload = data[Object.keys(data)[0] as keyof Result];
  const [refusal] = payload.userErrors;
  if (refusal) throw new ApiError(refusal.message, refusal.code, refusal.field ?? [], refusal.conflicts);
  return payload;
}
