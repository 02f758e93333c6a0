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

/** Loading the page anew leaves nothing in memory that the previous key could read. */
export function switchKey(key: string | null): void {
  if (key === null) localStorage.removeItem(STORED_AS);
  else localStorage.setItem(STORED_AS, key);
  location.reload();
}

/** Calls `changed` when another tab signs in or out. */
export function watchKey(changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === STORED_AS) changed();
  });
}

export function authorization(key = storedKey()): { authorization: string } {
  return { authorization: `Bearer ${key ?? ""}` };
}
