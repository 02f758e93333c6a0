import { expect, test } from "vitest";
import { isObject, jsonText, marked, numberOf, parseJson } from "./json";
import { seeded } from "./seeded.test-support";

const NUMBERS = ["1.0", "1234567890123456789", "-0", "1e400", "1e-07", "0.1", "7"];
const TEXTS = ["", "2", "10", "b", "\u20602", '{"\\u0000":"1"}', ',"\u20602":', "1.0", "\\", '"'];

test("any JSON is written as it was read", () => {
  const one = seeded(1);
  const some = () => [...new Set(Array.from({ length: one([0, 1, 4]) }, () => JSON.stringify(one(TEXTS))))];
  const json = (depth: number): string =>
    one([
      () => one(NUMBERS),
      () => JSON.stringify(one(TEXTS)),
      () =>
        depth
          ? `[${some()
              .map(() => json(depth - 1))
              .join()}]`
          : "null",
      () =>
        depth
          ? `{${some()
              .map((key) => `${key}:${json(depth - 1)}`)
              .join()}}`
          : "true",
    ])();
  for (let round = 0; round < 2_000; round++) {
    const text = json(3);
    expect(jsonText(parseJson(text))).toBe(text);
    expect(jsonText(parseJson(jsonText(parseJson(text), 2)))).toBe(text);
  }
});

test("in an answer, only users' values are marked", () => {
  const answer = '{"prices":{"input":1.0},"rows":[{"input":{"a":1.0},"cost":2.0},{"input":3.0},4.0]}';
  const read = JSON.parse(marked(answer, new Map(Object.entries({ input: true, prices: false })))) as {
    rows: { input: unknown }[];
  };
  expect(jsonText(read)).toBe('{"prices":{"input":1},"rows":[{"input":{"a":1.0},"cost":2},{"input":3.0},4]}');
  expect([numberOf(read.rows[1]?.input), isObject(read.rows[1]?.input)]).toEqual([3, false]);
});
