/** What a row's field or a message holds to stand for an image or a PDF. The rules are the server's. */

import { isObject } from "../../text/json";

export const MEDIA_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"];

const STORED = /^attachment:([0-9a-f]{32}-\d{1,7}\.(png|jpg|gif|webp|pdf))(?:\/(.*))?$/;
const INLINE = /^data:(?:image\/(png|jpeg|gif|webp)|application\/(pdf));base64,/;

export interface Source {
  /** Of a stored file. */
  key?: string;
  /** Where the server has it, or its data URL. */
  address: string;
  name: string;
  isPdf: boolean;
}

/** None for a link: it is somebody's text, so the page never loads it. */
function sourceOf(value: unknown): Source | undefined {
  if (typeof value !== "string") return;
  const [, key, extension, name] = STORED.exec(value) ?? [];
  const isPdf = extension === "pdf";
  if (key) return { key, address: `/api/v1/attachments/${key}`, name: name || `file.${extension}`, isPdf };
  const [inline, image, pdf] = INLINE.exec(value) ?? [];
  if (inline) return { address: value, name: `file.${image ?? pdf}`, isPdf: !!pdf };
}

/** A value's files, if it holds nothing else. */
export function sourcesOf(value: unknown): Source[] {
  const sources = (Array.isArray(value) ? value : [value]).map(sourceOf);
  return sources.every((source) => source !== undefined) ? sources : [];
}

/** The files of a value, or of its fields. */
export function sourcesIn(value: unknown): Source[] {
  return (isObject(value) ? Object.values(value) : [value]).flatMap(sourcesOf);
}

/** The address in a message's image or file part. */
export function urlOfPart(part: unknown): unknown {
  const inner = isObject(part) && (part.image_url ?? part.file);
  return isObject(inner) ? inner.url : undefined;
}
