const STORED_AS = "proofboard.key";

export function storedKey(): string | null {
  return localStorage.getItem(STORED_AS);
}

/** Keeps the key of a sign-in link and takes it out of the address. Says whether there was one. */
export function adoptKeyFromAddress(): boolean {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return false;
  localStorage.setItem(STORED_AS, key);
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}

/** Loading the page anew drops the cache, and all else that the previous key could read. */
export function switchKey(key: string | null): void {
  if (key === null) localStorage.removeItem(STORED_AS);
  else localStorage.setItem(STORED_AS, key);
  location.reload();
}

/** Calls `changed` when another tab signs in or out, or Back restores a page that had another key. */
export function watchKey(changed: () => void): void {
  const key = storedKey();
  const check = () => {
    if (storedKey() !== key) changed();
  };
  addEventListener("storage", check);
  addEventListener("pageshow", check);
}

export function authorization(key = storedKey()): { authorization: string } {
  return { authorization: `Bearer ${key ?? ""}` };
}
