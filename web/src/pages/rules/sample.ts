import type { RuleEvaluationFragment } from "../../api/generated";
import { isObject, jsonOrText } from "../../text/json";

type Location = NonNullable<RuleEvaluationFragment["locations"]>[number];

export interface SampleLine {
  text: string;
  /** In a diff, the line's number in its file; none for a header, or for a line that was removed. */
  number?: number;
  marked: boolean;
}

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,(\d+))? @@/;

function pathOf(header: string): string {
  return header
    .slice(4)
    .replace(/\t.*/, "")
    .trim()
    .replace(/^"|"$/g, "")
    .replace(/^[ab.]\//, "");
}

/** Numbers the lines as the judge's locations do: those of a snippet from 1, those of a diff by file. */
export function sampleLines(code: string, locations: readonly Location[]): SampleLine[] {
  const lines = code.replace(/\n$/, "").split("\n");
  let path = "";
  const numbered = (text: string, number: number) => ({
    text,
    number,
    marked: locations.some(
      ({ filePath, startLine, endLine }) =>
        (!path || filePath === path) && startLine <= number && number <= endLine,
    ),
  });
  if (!lines.some((text) => HUNK.test(text))) return lines.map((text, at) => numbered(text, at + 1));

  const opensFile = (at: number) =>
    lines[at]?.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ") && HUNK.test(lines[at + 2] ?? "");
  let next: number | undefined;
  // A hunk that only removes lines has no place in the new file, and goes by the old one.
  let counted = "+";
  return lines.map((text, at) => {
    const hunk = HUNK.exec(text);
    if (opensFile(at)) {
      const added = pathOf(lines[at + 1] ?? "");
      path = added === "/dev/null" ? pathOf(text) : added;
      next = undefined;
    } else if (hunk) {
      counted = hunk[3] === "0" ? "-" : "+";
      next = Number(counted === "+" ? hunk[2] : hunk[1]);
    } else if (next !== undefined && ["", " ", counted].includes(text.charAt(0))) {
      return numbered(text, next++);
    }
    return { text, marked: false };
  });
}

/** As a test case is read: a JSON object, or else a narrative. */
export function factsOf(text: string): unknown {
  const facts = jsonOrText(text);
  return isObject(facts) ? facts : { narrative: text };
}
