/** Reading and changing a tool in OpenAI's form. Whatever the form does not show stays as it is. */

import { asText, isObject, type JsonObject } from "../../../text/json";

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function toolName(tool: unknown): string {
  return asText(objectOf(objectOf(tool).function).name);
}

export function freeName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}

/** The key keeps its place. Null in place of `to` removes it. */
export function renamed(fields: JsonObject, from: string, to: string | null): JsonObject {
  const kept = Object.entries(fields).filter(([key]) => key !== from || to !== null);
  return Object.fromEntries(kept.map(([key, value]) => [key === from ? (to ?? key) : key, value]));
}

/** As `renamed`, for an argument in a tool's JSON Schema. */
export function withArgumentRenamed(schema: JsonObject, from: string, to: string | null): JsonObject {
  const required = listOf(schema.required).flatMap((name) => (name === from ? (to ?? []) : [name]));
  return { ...schema, properties: renamed(objectOf(schema.properties), from, to), required };
}
