import { expect, test } from "vitest";
import { missingFields, splitTemplate } from "./template";

test.each([
  ["{{a}} / {{ order.id }}", ["{{a}}", "{{ order.id }}"]],
  ['Reply as {{"a": 1}} to {{q}}', ["{{q}}"]],
  ["\\{{kept}} {{ }} {{a\nb}}", []],
  ["{{{a}}}", ["{{a}}"]],
])("%j marks just what the server substitutes", (source, variables) => {
  const parts = splitTemplate(source);
  expect(parts.filter((part) => part.variable).map((part) => part.text)).toEqual(variables);
  expect(parts.map((part) => part.text).join("")).toBe(source);
});

test("a variable is not missing where a field fits it in another spelling", () => {
  expect(missingFields(["customer_question", "tone", "Tone"], ["Customer Question"])).toEqual(["tone"]);
});
