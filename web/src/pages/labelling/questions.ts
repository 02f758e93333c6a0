/** What a reviewer is asked about a row, and the key for each reply. */

import { decimal } from "../../text/format";

export const UNDO_KEY = "u";
export const NOTE_KEY = "n";

export interface LabelScale {
  pairwise: boolean;
  step: number;
  scale: { low: number; high: number };
  choices: readonly { name: string; value: number }[];
}

/** `values` has a label for each answer of its question. */
export interface Option {
  name: string;
  key: string | undefined;
  values: number[];
}

/** One key press settles it. `answers` are places in the row. */
export interface Question {
  answers: number[];
  options: Option[];
}

const BETTER_OF_TWO: Option[] = [
  { name: "Answer 1 is better", key: "1", values: [1, 0] },
  { name: "Answer 2 is better", key: "2", values: [0, 1] },
  { name: "Neither", key: "0", values: [0.5, 0.5] },
];

function range(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

/** Each takes its own key if all of those can be told apart, and otherwise the digit of its place. */
function keyed(wanted: { name: string; key: string; value: number }[]): Option[] {
  const keys = new Set([UNDO_KEY, NOTE_KEY, ...wanted.map(({ key }) => key)]);
  const usable = keys.size === wanted.length + 2 && [...keys].every((key) => /^[a-z0-9]$/.test(key));
  return wanted.map(({ name, key, value }, at) => ({
    name,
    key: usable ? key : "1234567890"[at],
    values: [value],
  }));
}

function optionsOf({ pairwise, choices, step, scale }: LabelScale, answers: number): Option[] {
  if (pairwise) {
    const last = answers - 1;
    return keyed(range(answers).map((at) => ({ name: `Rank ${at + 1}`, key: "", value: 1 - at / last })));
  }
  if (choices.length) return keyed(choices.map((one) => ({ ...one, key: one.name.charAt(0).toLowerCase() })));
  const values = range(Math.round((scale.high - scale.low) / step)).map((at) => scale.low + at * step);
  return keyed(
    [...values, scale.high].map((value) => ({
      name: Number.isInteger(value) ? String(value) : decimal(value),
      key: value === 10 ? "t" : String(value),
      value,
    })),
  );
}

export function questionsOf(scale: LabelScale, answers: number): Question[] {
  if (scale.pairwise && answers === 2) return [{ answers: [0, 1], options: BETTER_OF_TWO }];
  const options = optionsOf(scale, answers);
  return range(answers).map((at) => ({ answers: [at], options }));
}
