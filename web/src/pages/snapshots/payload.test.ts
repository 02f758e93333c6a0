import { expect, test } from "vitest";
import { readPayload } from "./payload";

test("a payload of any shape gives columns, rows and text", () => {
  const sheet = readPayload({
    columns: [null, { name: { a: 1 }, letter: 7, messages: "none" }],
    rows: ["bare", { input: { q: 1 }, index: 41 }],
    results: [
      3,
      { row: 1, column: 1, output: { said: "hi" }, scores: [null], status: "ODD" },
      { row: 1, column: 1, status: "RUNNING" },
    ],
    summaries: { not: "a list" },
  });
  expect(sheet.columns.map(({ letter, name }) => [letter, name])).toEqual([
    ["A", "Column A"],
    ["B", '{"a":1}'],
  ]);
  expect(sheet.rows.map(({ number, input }) => [number, input])).toEqual([
    [1, "bare"],
    [42, { q: 1 }],
  ]);
  expect(sheet.resultsAt(1, 1).map(({ output, error }) => output ?? error?.code)).toEqual([
    '{"said":"hi"}',
    "UNFINISHED",
  ]);
  expect(sheet.resultsAt(0, 0)).toEqual([]);
});
