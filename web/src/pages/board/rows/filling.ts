/** Pasting over the grid's cells, as in a spreadsheet. */

import { AddRowsDocument, type BoardRowFragment as Row, EditRowsDocument } from "../../../api/generated";
import { keysOf, pick } from "../../../edits/Draft";
import type { Send } from "../../../edits/queue";
import { RENDERED } from "../../../parts/ownInput";
import { count, plural } from "../../../text/format";
import { asText, isObject, jsonOrText, numberOf } from "../../../text/json";
import { toast } from "../../../ui/toasts";
import type { BoardModel } from "../state/BoardModel";
import { narrows } from "../state/Rows";
import { addition } from "./edits";

export type ValueName = "input" | "expectedOutput";

type Values = Partial<Pick<Row, ValueName>>;

/** How many cells fit from this value rightwards. An input takes one for each of its fields. */
export function widthFrom({ input }: Values, start: ValueName): number {
  return start === "input"
    ? (isObject(input) ? Object.keys(input).filter((name) => name !== RENDERED).length : 1) + 1
    : 1;
}

/** Text stays text, and what was JSON stays JSON if it can. */
function like(before: unknown, text: string): unknown {
  return before == null || typeof before === "string" ? text : jsonOrText(text);
}

/** The changes that put `cells` into a row, from `start` rightwards. */
export function filled(
  { input, expectedOutput }: Values,
  start: ValueName,
  cells: readonly string[],
): Values {
  const [left, changes]: [string[], Values] = [[...cells], {}];
  const next = (before: unknown) => (left.length ? like(before, left.shift() ?? "") : before);
  if (start === "input")
    changes.input = isObject(input)
      ? Object.fromEntries(
          Object.entries(input).map(([name, value]) => [name, name === RENDERED ? value : next(value)]),
        )
      : next(input);
  if (left.length) changes.expectedOutput = left[0] ? next(expectedOutput) : null;
  return changes;
}

/** A value that can be edited in its cell: text, a number or a truth value, also as an input's only field. */
export function textOf(row: Values, name: ValueName): string | undefined {
  const values = name === "input" && isObject(row.input) ? Object.values(row.input) : [row[name] ?? ""];
  const [only] = values;
  const simple = typeof only === "string" || typeof only === "boolean" || numberOf(only) !== null;
  return values.length === 1 && simple ? asText(only) : undefined;
}

function blankLike(input: unknown): unknown {
  return isObject(input) ? Object.fromEntries(Object.keys(input).map((name) => [name, ""])) : "";
}

/** Fills the rows on show, from `place` down. Inputs past the last row become new rows. */
export async function fillDown(
  model: BoardModel,
  place: number,
  start: ValueName,
  lines: string[][],
): Promise<void> {
  const { editor, rows } = model;
  const boardId = editor.id;
  const targets = (await rows.from(place, lines.length)).map((row) => editor.rowDraft(row).over(row));
  const beyond = lines.slice(targets.length);
  if (beyond.length && (start !== "input" || narrows(rows.filter.get())))
    throw new Error(
      `Nothing was pasted: ${plural(lines.length, "line")} do not fit the ${plural(targets.length, "row")} from here down.`,
    );
  const narrow = targets.find((row, at) => widthFrom(row, start) < (lines[at]?.length ?? 0));
  if (narrow) throw new Error(`Nothing was pasted: row ${count(narrow.index + 1)} has too few fields.`);

  if (targets[0] && lines.length === 1) {
    editor.history.endStep();
    return editor.editRow(targets[0], filled(targets[0], start, lines[0] ?? []));
  }

  const edits = targets.map((target, at) => {
    const row = filled(target, start, lines[at] ?? []);
    return { id: target.id, row, seen: pick<Values>(target, keysOf(row)) };
  });
  const opposite = () => edits.map(({ id, row, seen }) => ({ id, row: seen, seen: row }));
  const undo = () =>
    editor.performOrKeep("The undo", "", (send) => send(EditRowsDocument, { boardId, rows: opposite() }));
  const textOfLines = (some: string[][]) => some.map((cells) => cells.join("\t")).join("\n");
  const fill = async (send: Send) => {
    await send(EditRowsDocument, { boardId, rows: edits });
    toast(`Pasted into ${plural(edits.length, "row")}.`);
  };
  editor.performOrKeep("The paste", textOfLines(lines.slice(0, edits.length)), fill, {
    name: "the paste",
    undo,
  });

  const blank = { input: blankLike(targets.at(-1)?.input) };
  const added = beyond
    .filter((cells) => cells.some((cell) => cell.trim()))
    .map((cells) => ({ ...blank, ...filled(blank, start, cells) }));
  if (!added.length) return;
  const step = addition(editor, "the pasted rows");
  const add = async (send: Send) => step.note(await send(AddRowsDocument, { boardId, rows: added }));
  editor.performOrKeep("The end of the paste", textOfLines(beyond), add, step);
}
