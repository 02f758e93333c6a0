import { expect, test } from "vitest";
import { readNumber } from "./numbers";

test("a number is read with a decimal point or comma", () => {
  const typed = [" 5 ", "0,50", "0,125", "1.", ".5", "-2", "1e3", "1.500", ""];
  expect(typed.map(readNumber)).toEqual([5, 0.5, 0.125, 1, 0.5, -2, 1000, 1.5, null]);
});

test("no other text is read as a number, or as an empty field", () => {
  for (const typed of [
    "1,500",
    "1,000,000",
    "1,000.5",
    "1 000",
    "2k",
    "$5",
    "five",
    "1e",
    "1e999",
    "0x10",
    "-",
  ])
    expect(readNumber(typed), typed).toBeNaN();
});
