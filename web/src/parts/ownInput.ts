import { isObject } from "../text/json";

/** The field in which the import of a promptfoo file keeps a row's finished prompts. No user wrote it. */
export const RENDERED = "_rendered";

/** A row's input as it is shown. Never store this: the columns need the field that it lacks. */
export function ownInput(input: unknown): unknown {
  if (!isObject(input) || !(RENDERED in input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([name]) => name !== RENDERED));
}
