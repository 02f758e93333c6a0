import { expect, test } from "vitest";
import { axisOver } from "./axis";

test("ticks are round and take in the values", () => {
  expect(axisOver([-0.51, 0.74], 8).ticks).toEqual([-0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8]);
  expect(axisOver([0, 1]).ticks).toEqual([0, 0.5, 1]);
});

test.each([[[0]], [[1, 1]], [[0, 1e-9]], [[-3, -3]], [[0.1, 0.30000000000000004]], [[7, 123_456]]])(
  "%j lies on its axis",
  (values) => {
    const { share, ticks } = axisOver(values);
    expect(ticks.length).toBeGreaterThan(1);
    for (const value of values) expect(Math.abs(share(value) - 0.5)).toBeLessThan(0.500001);
  },
);
