/** Files on their way to and from the server. */

import { download } from "../ui/download";
import { authorization } from "./key";

export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*base64,|^data:$/, ""));
    reader.onerror = () => reject(new Error(`The browser could not read ${file.name}.`));
    reader.readAsDataURL(file);
  });
}

/** Rejects with the server's message. */
export async function fetchWithKey(path: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(path, { ...options, headers: authorization() }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (!response.ok) {
    // A proxy that refuses a large file answers with a page of its own.
    const body = (await response.json().catch(() => null)) as { error?: { message?: string } } | null;
    throw new Error(body?.error?.message ?? `The server answered ${response.status}.`);
  }
  return response;
}

/** A plain link would not carry the key. */
export async function downloadFrom(path: string, name: string): Promise<void> {
  download(name, await (await fetchWithKey(path)).blob());
}
