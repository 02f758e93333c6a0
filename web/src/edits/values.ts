import { words } from "../text/format";
import { asText, isObject, keyOf, numberOf, sameJson } from "../text/json";

const SECRETS = ["apiKey", "headers"];

function isBlank(value: unknown): boolean {
  return value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Whether `stored` is `sent`, but for what saving does: it trims names, and drops and sorts settings. */
export function storedAs(sent: unknown, stored: unknown): boolean {
  if (typeof sent === "string") return [sent, sent.trim()].includes((stored ?? "") as string);
  if (Array.isArray(sent) && Array.isArray(stored))
    return sent.length === stored.length && sent.every((item, at) => storedAs(item, stored[at]));
  if (isObject(sent) && isObject(stored))
    return Object.keys({ ...sent, ...stored }).every((key) => storedAs(sent[key], stored[key]));
  // `1e2` comes back as `100.0`.
  const number = numberOf(sent) ?? Infinity;
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number === numberOf(stored);
  return isBlank(sent) ? isBlank(stored) : sameJson(sent, stored);
}

export function valueAt(holder: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, key) => (isObject(inner) ? inner[keyOf(key)] : undefined), holder);
}

/** A copy that has `value` under these keys. */
export function withValue(holder: unknown, [key, ...below]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = isObject(holder) ? holder : {};
  return { ...fields, [keyOf(key)]: withValue(fields[keyOf(key)], below, value) };
}

/** "Expected output", or "Params › temperature". */
export function pathText([field = "", ...keys]: readonly string[]): string {
  return [words(field.replace(/[A-Z]/g, " $&")), ...keys].join(" › ");
}

function isMessage(value: unknown): value is { role: string; content: unknown } {
  return isObject(value) && typeof value.role === "string" && "content" in value;
}

export function valueText(value: unknown): string {
  return Array.isArray(value) && value.length && value.every(isMessage)
    ? value.map(({ role, content }) => `${role}: ${asText(content)}`).join("\n")
    : asText(value, 2);
}

export function fieldsText(fields: object): string {
  const shown = Object.entries(fields).filter(([name]) => !SECRETS.includes(name));
  return shown
    .map(([name, value]) => (shown.length > 1 ? `${pathText([name])}: ` : "") + valueText(value))
    .join("\n");
}
