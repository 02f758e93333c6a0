import { expect, test } from "vitest";
import { seeded } from "./seeded.test-support";
import { copiedCells } from "./table";

test("cells are read as a spreadsheet copied them", () => {
  const one = seeded(2);
  const cell = () => one(["", "a", " b ", "two\nlines", "a\tb", 'say "hi"', '"']);
  const written = (text: string) => (/["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  for (let round = 0; round < 500; round++) {
    const lines = Array.from({ length: one([1, 2, 5]) }, () => Array.from({ length: one([1, 3]) }, cell));
    expect(copiedCells(lines.map((line) => `${line.map(written).join("\t")}\r\n`).join(""))).toEqual(lines);
  }
});

test("quotes that no spreadsheet added stay", () => {
  expect(copiedCells('"Hi"\t"So" it is\n5" nail')).toEqual([['"Hi"', '"So" it is'], ['5" nail']]);
});
