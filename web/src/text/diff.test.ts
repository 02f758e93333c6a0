import { expect, test } from "vitest";
import { wordDiff } from "./diff";

test("neighbouring changed words form one phrase", () => {
  expect(wordDiff("It is very cold today.", "It is quite warm today.")).toEqual([
    { text: "It is ", change: "same" },
    { text: "very cold", change: "removed" },
    { text: "quite warm", change: "added" },
    { text: " today.", change: "same" },
  ]);
});

test("either text can be read back from the diff", () => {
  const pieces = ["a", "bb", " ", " ", "\n", ".", "東", "😀", "é"];
  let seed = 7;
  const next = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const text = () => Array.from({ length: next(14) }, () => pieces[next(pieces.length)]).join("");
  for (let round = 0; round < 300; round++) {
    const [before, after] = [text(), text()];
    const without = (change: string) =>
      wordDiff(before, after)
        ?.flatMap((part) => (part.change === change ? [] : part.text))
        .join("");
    expect([without("added"), without("removed")]).toEqual([before, after]);
  }
});

test("long texts with nothing in common give no diff", () => {
  expect(wordDiff("a ".repeat(20_000), "b,".repeat(20_000))).toBeNull();
});
