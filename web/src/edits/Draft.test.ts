import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, UNREACHABLE } from "../api/errors";
import { RenameBoardDocument } from "../api/generated";
import { Draft } from "./Draft";
import { saveAll } from "./submit";
import { discardAll, unsaved } from "./unsaved";

const mutate = vi.hoisted(() => vi.fn<(document: unknown, variables: { input: object }) => unknown>());
vi.mock("../api/client", () => ({ mutate }));

beforeEach(() => {
  vi.useFakeTimers();
  mutate.mockReset();
});
afterEach(() => {
  discardAll();
  vi.useRealTimers();
});

const newDraft = () =>
  new Draft<{ name: string }>("The board", ({ name = "" }, send) =>
    send(RenameBoardDocument, { id: "1", name }),
  );
const sent = () => mutate.mock.calls.map(([, { input }]) => input);

test("typing during a save is saved next, from what that save sent", async () => {
  const draft = newDraft();
  draft.edit({ name: "" }, { name: "a " });
  mutate.mockImplementationOnce(() => draft.edit({ name: "a " }, { name: "a b " }));
  await vi.runAllTimersAsync();
  expect(sent()).toMatchObject([
    { name: "a ", seen: { name: "" } },
    { name: "a b ", seen: { name: "a " } },
  ]);
  expect(draft.over({ name: "a b" })).toEqual({ name: "a b " });
  expect(unsaved.get().size).toBe(0);
});

test("an edit whose answer was lost is sent again with the same key", async () => {
  mutate.mockRejectedValueOnce(new ApiError("No connection.", UNREACHABLE));
  newDraft().edit({ name: "" }, { name: "later" });
  await expect(saveAll()).rejects.toThrow("The server cannot be reached.");
  await vi.runAllTimersAsync();
  expect(sent()).toEqual([sent()[0], sent()[0]]);
  expect(unsaved.get().size).toBe(0);
});

test.each([
  ["yours", [{ name: "mine!", seen: { name: "theirs" } }]],
  ["theirs", []],
] as const)("a conflict waits for the choice of %s", async (side, then) => {
  const conflicts = [{ path: ["name"], theirs: "theirs", yours: "mine" }];
  mutate.mockRejectedValueOnce(new ApiError("Changed.", "CONFLICT", [], conflicts));
  const draft = newDraft();
  draft.edit({ name: "" }, { name: "mine" });
  await expect(saveAll()).rejects.toThrow("Settle that first.");
  draft.edit({ name: "mine" }, { name: "mine!" });
  expect(draft.state.get().conflicts).toMatchObject([{ theirs: "theirs", yours: "mine!" }]);
  draft.choose(side);
  await saveAll();
  expect(sent().slice(1)).toMatchObject(then);
});

test("undoing two edits at once leaves what someone else changed between them", async () => {
  const write = vi.fn<(changes: object) => Promise<void>>();
  const draft = new Draft<{ input: object }>("Row 1", write);
  draft.revert({ input: { a: 3, b: "theirs" } }, { input: { a: 2, b: "theirs" } });
  draft.revert({ input: { a: 2, b: "" } }, { input: { a: 1, b: "" } });
  await saveAll();
  expect(write.mock.calls.map(([changes]) => changes)).toEqual([
    { input: { a: 2, b: "theirs" } },
    { input: { a: 1, b: "" } },
  ]);
});
