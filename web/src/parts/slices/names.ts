import type { SliceInput } from "../../api/generated";

export const EXPECTED_OUTPUT = "expected_output";

export function sliceName({ field, value }: SliceInput): string {
  return `${field === EXPECTED_OUTPUT ? "Expected" : field}: ${value}`;
}

export function toggled(fields: readonly string[], field: string): string[] {
  return fields.includes(field) ? fields.filter((one) => one !== field) : [...fields, field];
}
