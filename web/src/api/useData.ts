import { useCallback, useEffect, useState } from "react";
import type { AnyVariables } from "urql";
import { type Document, query, revision } from "./client";
import type { ApiError } from "./errors";
import { useStore } from "./store";

export interface Data<Result> {
  data: Result | undefined;
  error: ApiError | undefined;
  refresh: () => void;
}

/**
 * Reads a query, and again after every mutation, keeping the old data meanwhile.
 * Null in place of the variables reads nothing; with `once`, only `refresh` reads again.
 */
export function useData<Result, Variables extends AnyVariables>(
  document: Document<Result, Variables>,
  variables: NoInfer<Variables> | null,
  { once = false } = {},
): Data<Result> {
  const asked = JSON.stringify(variables);
  const latest = useStore(revision);
  const current = once ? 0 : latest;
  const [refreshes, setRefreshes] = useState(0);
  const [answer, setAnswer] = useState<{ asked: string; data?: Result; error?: ApiError }>();

  useEffect(() => {
    if (asked === "null") return;
    let wanted = true;
    query(document, JSON.parse(asked) as Variables).then(
      (data) => wanted && setAnswer({ asked, data }),
      (error: unknown) =>
        wanted &&
        setAnswer((old) => ({
          asked,
          data: old?.asked === asked ? old.data : undefined,
          error: error as ApiError,
        })),
    );
    return () => {
      wanted = false;
    };
  }, [document, asked, current, refreshes]);

  const refresh = useCallback(() => setRefreshes((count) => count + 1), []);
  const fitting = answer?.asked === asked ? answer : undefined;
  return { data: fitting?.data, error: fitting?.error, refresh };
}
