import { useEffect } from "react";
import { Store, useStore } from "./store";

interface Status {
  /** Null on a server that takes keys alone. */
  issuer: { name: string; signInUrl: string } | null;
  personId: string | null;
  /** Why the sign-in that led here failed. */
  refusal: string | null;
}

/** As the page found it on loading. It stays so, since the page goes on acting for that person. */
export const signInStatus = new Store<Status | undefined>(undefined);

/** Undefined where the server does not answer. */
export function readSignInStatus(query = ""): Promise<Status | undefined> {
  return fetch(`/auth/status${query}`)
    .then((response) => (response.ok ? (response.json() as Promise<Status>) : undefined))
    .catch(() => undefined);
}

export async function loadSignInStatus(): Promise<void> {
  signInStatus.set(await readSignInStatus("?refusal"));
}

/** A page with a key does not ask for it on loading. */
export function useSignInStatus(): Status | undefined {
  useEffect(() => {
    if (!signInStatus.get()) void loadSignInStatus();
  }, []);
  return useStore(signInStatus);
}

export function signInUrl(options: { return?: string; organization?: string; account?: "other" }): string {
  return `${signInStatus.get()?.issuer?.signInUrl ?? ""}?${new URLSearchParams(options).toString()}`;
}
