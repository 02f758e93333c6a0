export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A string as it is, nothing for null, and anything else as JSON. */
export function asText(value: unknown, indent = 0): string {
  if (value == null) return "";
  return typeof value === "string" ? value : JSON.stringify(value, null, indent);
}

export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}
