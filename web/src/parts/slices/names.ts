import type { SliceInput } from "../../api/generated";

export const EXPECTED_OUTPUT = "expected_output";
/** In place of a slice’s field, it picks the rows in which an answer has the named field wrong. */
export const WRONG_FIELD = "(wrong field)";

export function sliceName({ field, value }: SliceInput): string {
  if (field === WRONG_FIELD) return `Wrong: ${value}`;
  return `${field === EXPECTED_OUTPUT ? "Expected" : field}: ${value}`;
}

export function toggled(fields: readonly string[], field: string): string[] {
  return fields.includes(field) ? fields.filter((one) => one !== field) : [...fields, field];
}
