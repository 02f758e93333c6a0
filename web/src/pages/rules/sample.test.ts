import { expect, test } from "vitest";
import { factsOf, sampleLines } from "./sample";

const marked = (code: string, filePath: string, startLine: number, endLine = startLine) =>
  sampleLines(code, [{ filePath, startLine, endLine }]).flatMap(({ text, marked }) => (marked ? text : []));

const DIFF = `diff --git a/pay.py b/pay.py
--- a/pay.py
+++ b/pay.py
@@ -10,3 +10,3 @@ def pay():
 start()
-hours = 40
+hours = 52
 end()
diff --git a/old.py b/old.py
--- a/old.py
+++ /dev/null
@@ -11,2 +0,0 @@
-check()
-audit()
`;

test("a snippet's lines count from 1, whatever file the judge names", () => {
  expect(marked("a\nb\nc\n", "any.py", 2, 3)).toEqual(["b", "c"]);
});

test("a diff's lines go by the new file, and only in the file that is named", () => {
  expect(marked(DIFF, "pay.py", 11)).toEqual(["+hours = 52"]);
  expect(marked(DIFF, "pay.py", 12, 20)).toEqual([" end()"]);
});

test("a deleted file's lines go by the old file", () => {
  expect(marked(DIFF, "old.py", 11)).toEqual(["-check()"]);
});

test("facts are a JSON object, and anything else is a narrative", () => {
  expect(['{"hours": 52}', "52", "Too long"].map(factsOf)).toEqual([
    { hours: 52 },
    { narrative: "52" },
    { narrative: "Too long" },
  ]);
});
