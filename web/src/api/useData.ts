import { useCallback, useMemo, useState } from "react";
import { type AnyVariables, createRequest, useQuery } from "urql";
import { contextOf, type Document } from "./client";
import { type ApiError, fromCombined } from "./errors";

export interface Data<Result> {
  data: Result | undefined;
  error: ApiError | undefined;
  refresh: () => void;
}

/**
 * urql's `useQuery`: gives the cached answer, then the server's, and follows the mutations that change it.
 * Null in place of the variables reads nothing. With `fresh`, the cached answer is not given: that is for
 * a caller that acts on the first answer, by copying it into state or by navigating.
 */
export function useData<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables> | null,
  { fresh = false } = {},
): Data<Result> {
  const request = createRequest<Result>(document.toString(), variables ?? {});
  // eslint-disable-next-line react-hooks/exhaustive-deps -- The key is a hash of the whole request.
  const context = useMemo(() => contextOf(request), [request.key]);
  const pause = variables === null;
  const [result, reexecute] = useQuery({
    query: request.query,
    variables: request.variables,
    context,
    pause,
  });
  const refresh = useCallback(() => reexecute({ requestPolicy: "network-only" }), [reexecute]);

  // A failed refetch keeps the server's last answer on show, and so any form that is open over it.
  const [answer, setAnswer] = useState<{ key: number; data: Result | undefined }>();

  // After a change of variables, urql gives the result of the old ones until the new one arrives.
  if (pause || result.operation?.key !== request.key) return { data: undefined, error: undefined, refresh };

  const { data, error, stale, fetching } = result;
  if (!error && !stale && !fetching && data !== answer?.data) setAnswer({ key: request.key, data });
  const answered = answer?.key === request.key ? answer.data : undefined;
  if (error) return { data: answered, error: fromCombined(error), refresh };
  return { data: fresh && !answered ? undefined : data, error: undefined, refresh };
}
