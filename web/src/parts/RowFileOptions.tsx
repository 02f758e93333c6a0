/** What a row file needs beyond a use for each header. */

import type { HeaderMappingInput } from "../api/generated";
import { NumberField, TextField } from "../ui/fields";

/** As they were typed. */
export interface TypedOptions {
  headers?: string;
  separator?: string;
  extract?: string;
  labels?: string;
  limit?: number | null;
  sample?: number | null;
  seed?: number | null;
}

interface Props {
  value: TypedOptions;
  onChange: (changes: TypedOptions) => void;
}

function names(text?: string): string[] | undefined {
  return text?.trim() ? text.split(",").map((name) => name.trim()) : undefined;
}

function whole(number?: number | null): number | undefined {
  return Number.isInteger(number) ? (number as number) : undefined;
}

/** Leaves out those whose fields are hidden under `mapping`. */
export function asMapping(typed: TypedOptions, mapping?: HeaderMappingInput): HeaderMappingInput {
  const sample = whole(typed.sample);
  return {
    headers: names(typed.headers),
    separator: (mapping?.anyOf && typed.separator) || undefined,
    extract: typed.extract ? { regex: typed.extract } : undefined,
    labels: names(typed.labels),
    limit: whole(typed.limit),
    sample,
    seed: sample && whole(typed.seed),
  };
}

export function ColumnNames({ value, onChange }: Props) {
  return (
    <TextField
      label="Column names"
      hint="For a file without a header, with commas between them."
      placeholder="question, A, B, C, D, expected"
      value={value.headers ?? ""}
      onChange={(headers) => onChange({ headers })}
    />
  );
}

export function AnswerOptions({ value, onChange, anyOf }: Props & { anyOf: boolean }) {
  return (
    <>
      {anyOf && (
        <TextField
          label="Separator"
          hint="Between the answers, where they are one text."
          placeholder=";"
          value={value.separator ?? ""}
          onChange={(separator) => onChange({ separator })}
        />
      )}
      <TextField
        label="Extract the answer"
        hint="A regular expression. Its group is kept."
        className="mono"
        placeholder="#### (.+)"
        value={value.extract ?? ""}
        onChange={(extract) => onChange({ extract })}
      />
      <TextField
        label="Labels"
        hint="For an answer that is a number from 0."
        placeholder="A, B, C, D"
        value={value.labels ?? ""}
        onChange={(labels) => onChange({ labels })}
      />
    </>
  );
}

export function RowChoice({ value, onChange }: Props) {
  const count = (label: string, key: "limit" | "sample" | "seed", min: number, placeholder: string) => (
    <NumberField
      {...{ label, min, placeholder }}
      step={1}
      value={value[key] ?? null}
      onChange={(number) => onChange({ [key]: number })}
    />
  );
  return (
    <>
      {count("Only the first rows", "limit", 1, "All")}
      {count("Random sample", "sample", 1, "All")}
      {!!value.sample && count("Seed", "seed", 0, "0")}
    </>
  );
}
