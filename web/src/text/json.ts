/**
 * Users' JSON, kept as it was written. JavaScript would round `1234567890123456789`, turn `1.0` into `1`, and
 * move keys such as "2" to the front. So reading marks those numbers and keys, and writing unmarks them.
 */

export type JsonObject = Record<string, unknown>;

/** The only key of an object that stands for a number. The server stores no U+0000, so no user's key is this. */
const DIGITS = "\0";
/** Goes before a key of digits. It is invisible, so such a key can be shown as it is. */
const KEY_MARK = "\u2060";
const MOVABLE_KEY = /^\u2060*\d+$/;

const TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[[\]{}]|-?\d[\d.eE+-]*/g;
const MARKED = /\{\s*"\\u0000": ?"([\d.eE+-]+)"\s*\}|(?<=[{,]\s*)"\u2060(\u2060*\d+)":/g;

function digitsOf(value: unknown): string | undefined {
  return (value as Partial<Record<string, string>> | null | undefined)?.[DIGITS];
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !digitsOf(value);
}

/** Null for anything but a number. */
export function numberOf(value: unknown): number | null {
  return typeof value === "number" || digitsOf(value) ? Number(digitsOf(value) ?? value) : null;
}

/** The key under which an object holds the field of this name. */
export function keyOf(name: string): string {
  return MOVABLE_KEY.test(name) ? KEY_MARK + name : name;
}

export function fieldName(key: string): string {
  return MOVABLE_KEY.test(key) ? key.replace(KEY_MARK, "") : key;
}

/**
 * Valid JSON text, made safe for `JSON.parse`. With `fields`, only the values of the keys that it has as true
 * are marked. The outermost key that it has decides.
 */
export function marked(text: string, fields?: ReadonlyMap<string, boolean>): string {
  let depth = 0;
  let decidedAt = fields ? Infinity : -1;
  let marking = !fields;
  return text.replace(TOKEN, (token, content: string | undefined, colon: string | undefined) => {
    if (content !== undefined) {
      if (!colon) return token;
      if (depth > decidedAt) return marking ? `"${keyOf(content)}":` : token;
      decidedAt = fields?.has(content) ? depth : Infinity;
      marking = fields?.get(content) ?? false;
    } else if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") {
      if (--depth < decidedAt) [decidedAt, marking] = [Infinity, false];
    } else if (marking && String(Number(token)) !== token) return JSON.stringify({ [DIGITS]: token });
    return token;
  });
}

export function parseJson(text: string): unknown {
  // A fault's message must give its place in the text as it was typed.
  JSON.parse(text);
  return JSON.parse(marked(text));
}

/** The value that the text spells, or else the text itself. */
export function jsonOrText(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

export function jsonText(value: unknown, indent = 0): string {
  return JSON.stringify(value ?? null, null, indent).replace(
    MARKED,
    (_, digits: string | undefined, key: string) => digits ?? `"${key}":`,
  );
}

/** A string as it is, nothing for null, and anything else as JSON. */
export function asText(value: unknown, indent = 0): string {
  if (value == null) return "";
  return typeof value === "string" ? value : jsonText(value, indent);
}

export function sameJson(one: unknown, other: unknown): boolean {
  return jsonText(one) === jsonText(other);
}
