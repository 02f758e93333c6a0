import { expect, test } from "vitest";
import { type LabelScale, questionsOf } from "./questions";

function keys(given: Partial<LabelScale>, answers = 2): string {
  const scale = { pairwise: false, step: 0.25, scale: { low: 0, high: 1 }, choices: [], ...given };
  const options = questionsOf(scale, answers)[0]?.options ?? [];
  return options.map(({ key, values }) => `${key}=${values.join("/")}`).join(" ");
}

const named = (...names: string[]) => ({ choices: names.map((name, value) => ({ name, value })) });

test("a choice takes its initial, unless that is ambiguous, taken or hard to type", () => {
  expect(keys(named("Fail", "Pass"))).toBe("f=0 p=1");
  for (const other of ["Fair", "No", "Unsure", "良い"]) expect(keys(named("Fail", other))).toBe("1=0 2=1");
});

test("a whole number takes its digit, and any other its place", () => {
  expect(keys({ step: 1, scale: { low: 0, high: 3 } })).toBe("0=0 1=1 2=2 3=3");
  expect(keys({ step: 1, scale: { low: 8, high: 10 } })).toBe("8=8 9=9 t=10");
  expect(keys({ step: 1, scale: { low: -1, high: 1 } })).toBe("1=-1 2=0 3=1");
  expect(keys({})).toBe("1=0 2=0.25 3=0.5 4=0.75 5=1");
});

test("two answers are compared with one key, and more are ranked", () => {
  expect(keys({ pairwise: true })).toBe("1=1/0 2=0/1 0=0.5/0.5");
  expect(keys({ pairwise: true }, 3)).toBe("1=1 2=0.5 3=0");
});
