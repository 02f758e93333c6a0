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
