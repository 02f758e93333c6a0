import { expect, test, vi } from "vitest";
import type { CellPreviewFragment, LiveFrameFragment } from "../../../api/generated";
import { Cells } from "./Cells";

const query = vi.hoisted(() => vi.fn());
vi.mock("../../../api/client", () => ({ query }));

function cell(id: string, status: CellPreviewFragment["status"]) {
  const place = { column: { sourceId: "column" }, row: { sourceId: "row" }, repeat: 0 };
  return { ...place, id, status, settled: status === "DONE", scores: [], stepCount: 0 };
}

function frame(cells: object[], deltas: object[] = []) {
  return { cells, deltas } as LiveFrameFragment;
}

function load(cells: Cells, stored: object) {
  query.mockResolvedValueOnce({ board: { cells: { nodes: [stored], pageInfo: { hasNextPage: false } } } });
  return cells.load(["row"]);
}

const shown = (cells: Cells) => cells.byRow.get().get("row")?.column;

test.each([
  ["a frame that overtakes a query is kept", cell("1", "QUEUED"), cell("1", "DONE"), cell("1", "DONE")],
  ["a query that overtakes a frame is kept", cell("1", "DONE"), cell("1", "RUNNING"), cell("1", "DONE")],
  ["a new run's cell replaces the old one", cell("1", "DONE"), cell("2", "RUNNING"), cell("2", "RUNNING")],
])("%s", async (_, stored, streamed, expected) => {
  const cells = new Cells("board");
  const loading = load(cells, stored);
  cells.applyFrame(frame([streamed]));
  await loading;
  expect(shown(cells)).toEqual([expected]);
});

test("text is kept for rows out of view, starts over on a retry and goes when the cell ends", () => {
  const cells = new Cells("board");
  const delta = (text: string, replace: boolean, channel = "OUTPUT") => ({
    cellId: "1",
    channel,
    text,
    replace,
  });
  cells.applyFrame(frame([cell("1", "RUNNING")], [delta("lost", true), delta("hm", true, "REASONING")]));
  cells.applyFrame(frame([], [delta("one", true), delta(" two", false)]));
  expect(cells.texts.get().get("1")).toEqual({ output: "one two", reasoning: "hm" });
  cells.applyFrame(frame([cell("1", "DONE")]));
  expect(cells.texts.get().size).toBe(0);
  expect(shown(cells)).toBeUndefined();
});
