import { signInStatus } from "./signInStatus";

const SIGNED_OUT_AS = "proofboard.signedOutAt";
const STORED_AS = "proofboard.key";

export function storedKey(): string | null {
  return localStorage.getItem(STORED_AS);
}

export function storeKey(key: string | null): void {
  if (key === null) localStorage.removeItem(STORED_AS);
  else localStorage.setItem(STORED_AS, key);
}

/** Loading the page anew drops the cache, and all else that the previous key could read. */
export function switchKey(key: string | null): void {
  storeKey(key);
  location.reload();
}

/** The person that the page acts for, by the browser's cookie. A stored key comes first. */
export function personId(): string | null {
  return storedKey() === null ? (signInStatus.get()?.personId ?? null) : null;
}

/** Ends the sign-in on the server, and drops what the page and the other tabs have read with it. */
export async function endSignIn(): Promise<void> {
  const response = await fetch("/auth/sign-out", { method: "POST" }).catch(() => undefined);
  if (!response?.ok) throw new Error("The server did not answer, so you are still signed in.");
  localStorage.setItem(SIGNED_OUT_AS, String(Date.now()));
  location.reload();
}

/** Calls `changed` when another tab signs in or out, or Back restores a page that had another key. */
export function watchKey(changed: () => void): void {
  const current = () => storedKey() ?? localStorage.getItem(SIGNED_OUT_AS);
  const first = current();
  const check = () => {
    if (current() !== first) changed();
  };
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}

/** The headers that say who is asking. The server takes a cookie only together with its person's id. */
export function authorization(key = storedKey()): Record<string, string> {
  const person = key === null && personId();
  return person ? { "x-proofboard-person": person } : { authorization: `Bearer ${key ?? ""}` };
}
