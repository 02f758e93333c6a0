/** Files on their way to and from the server. */

import { count } from "../text/format";
import { download } from "../ui/download";
import { query } from "./client";
import { RowFileLimitDocument } from "./generated";
import { authorization } from "./key";
import { fetchSignedIn } from "./renewal";

const UPLOADS = "/api/v1/uploads";
const MEGABYTE = 2 ** 20;
/** A smaller row file goes inside each request that reads it. */
const SENT_AHEAD_BYTES = 2 * MEGABYTE;

/** A row file, as `RowFileInput` names it. */
export interface FileContent {
  name: string;
  base64?: string;
  uploadId?: string;
}

interface Refusal {
  error?: { message?: string };
}

/** A proxy that refuses a large file answers with a page of its own. */
function refusalOf(body: Refusal | null, status: number): Error {
  return new Error(body?.error?.message ?? `The server answered ${status}.`);
}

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
  const response = await fetchSignedIn(path, { ...options, headers: authorization() }).catch(() => {
    throw new Error("The server cannot be reached.");
  });
  if (!response.ok) {
    throw refusalOf((await response.json().catch(() => null)) as Refusal | null, response.status);
  }
  return response;
}

/** `fetch` does not tell how much it has sent. */
function upload(file: File, onProgress: (share: number) => void, signal?: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("POST", `${UPLOADS}?name=${encodeURIComponent(file.name.slice(-200))}`);
    for (const [name, value] of Object.entries(authorization())) request.setRequestHeader(name, value);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }) => onProgress(loaded / file.size);
    request.onloadend = () => {
      const body = request.response as (Refusal & { id?: string }) | null;
      if (body?.id) resolve(body.id);
      else if (request.status) reject(refusalOf(body, request.status));
      else reject(new Error(`The upload of ${file.name} broke off.`));
    };
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}

/** Only a large file reports progress. Give the result to `discardFile` once it has been used. */
export async function sendFile(
  file: File,
  onProgress: (share: number) => void = () => undefined,
  signal?: AbortSignal,
): Promise<FileContent> {
  const { name, size } = file;
  if (size <= SENT_AHEAD_BYTES) return { name, base64: await base64Of(file) };
  // The server refuses by the announced size, and a browser that is still sending would not hear why.
  const most = (await query(RowFileLimitDocument, {})).limits.rowFileBytes;
  if (size > most) {
    const sizeOf = (bytes: number) => `${(bytes / MEGABYTE).toFixed(1)} MB (${count(bytes)} bytes)`;
    throw new Error(`${name} has ${sizeOf(size)}, which is over the limit of ${sizeOf(most)}.`);
  }
  onProgress(0);
  return { name, uploadId: await upload(file, onProgress, signal) };
}

/** Never fails: an upload expires anyway. */
export async function discardFile({ uploadId }: FileContent): Promise<void> {
  if (uploadId) await fetchWithKey(`${UPLOADS}/${uploadId}`, { method: "DELETE" }).catch(() => undefined);
}

/** A plain link would not carry the key. */
export async function downloadFrom(path: string, name: string): Promise<void> {
  download(name, await (await fetchWithKey(path)).blob());
}
