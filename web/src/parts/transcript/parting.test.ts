import { expect, test } from "vitest";
import { type Compared, partingStep } from "./parting";

const says = (text: string): Compared => ({ kind: "MODEL", text, call: null, toolCalls: [] });
const calls = (given: object, text = ""): Compared => ({
  ...says(text),
  toolCalls: [{ name: "find", arguments: given }],
});
const ended = (...steps: Compared[]) => ({ steps, open: false });

test("the order of arguments, and words beside a call, are no difference", () => {
  const one = ended(calls({ a: 1, b: 2 }, "Looking."), says("Yes"));
  expect(partingStep(one, ended(calls({ b: 2, a: 1 }), says("Yes\n")))).toBeNull();
  expect(partingStep(one, ended(calls({ b: 2, a: 1 }), says("No")))).toBe(1);
  expect(partingStep(one, ended(calls({ a: "1", b: 2 }), says("Yes")))).toBe(0);
});

test("a shorter transcript has parted only once it has ended", () => {
  const longer = ended(says("a"), says("b"));
  expect(partingStep(longer, { steps: [says("a")], open: true })).toBeNull();
  expect(partingStep(ended(says("a")), longer)).toBe(1);
});
