import type { CombinedError } from "urql";

export const UNREACHABLE = "UNREACHABLE";

/** A value that someone else changed too. `path` starts with the name of a field. */
export interface Conflict {
  path: string[];
  theirs: unknown;
  yours: unknown;
}

/** A user error, a top-level error or a lost connection. `field` is the path into the input. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly field: readonly string[] = [],
    readonly conflicts: readonly Conflict[] = [],
  ) {
    super(message);
  }
}

export function fromCombined(error: CombinedError): ApiError {
  const first = error.graphQLErrors[0];
  if (!first) return new ApiError("The server cannot be reached.", UNREACHABLE);
  const { code } = first.extensions;
  return new ApiError(first.message, typeof code === "string" ? code : "INTERNAL");
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
