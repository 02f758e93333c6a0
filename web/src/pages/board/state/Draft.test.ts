import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError, UNREACHABLE } from "../../../api/errors";
import { Draft } from "./Draft";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const server = {
    version: 1,
    fields: { name: "one", model: "small" },
    beforeWrite: (): unknown => undefined,
  };
  const editElsewhere = (changes: object) => {
    server.fields = { ...server.fields, ...changes };
    server.version++;
  };
  const draft = new Draft<typeof server.fields>({
    read: () => Promise.resolve({ ...server }),
    write: (changes, ifVersion) => {
      const interruption = server.beforeWrite;
      server.beforeWrite = () => undefined;
      interruption();
      if (ifVersion !== server.version) throw new ApiError("Edited meanwhile.", "CONFLICT");
      editElsewhere({ ...changes, name: (changes.name ?? server.fields.name).trim() });
      return Promise.resolve(server.fields);
    },
  });
  return { server, draft, editElsewhere };
}

test("an edit of another field is merged, even one that lands between reading and writing", async () => {
  const { server, draft, editElsewhere } = setUp();
  draft.edit(server.fields, { name: "mine" });
  server.beforeWrite = () => editElsewhere({ model: "large" });
  await vi.runAllTimersAsync();
  expect(server.fields).toEqual({ name: "mine", model: "large" });
  expect(draft.state.get()).toEqual({ changes: {} });
});

test.each([
  ["keepMine", "mine!"],
  ["takeTheirs", "theirs"],
] as const)("a conflict keeps both values until %s", async (choice, name) => {
  const { server, draft, editElsewhere } = setUp();
  draft.edit(server.fields, { name: "mine", model: "large" });
  editElsewhere({ name: "theirs" });
  draft.edit(server.fields, { name: "mine!" });
  await vi.runAllTimersAsync();
  expect(server.fields.name).toBe("theirs");
  expect(draft.state.get()).toEqual({
    changes: { name: "mine!", model: "large" },
    theirs: { name: "theirs" },
  });
  await draft[choice]();
  expect(server.fields).toEqual({ name, model: "large" });
});

test("typing during a save is saved next, and is no conflict with that save", async () => {
  const { server, draft } = setUp();
  draft.edit(server.fields, { name: "a " });
  server.beforeWrite = () => draft.edit(server.fields, { name: "a b " });
  await vi.runAllTimersAsync();
  expect(server.fields.name).toBe("a b");
  expect(draft.over(server.fields).name).toBe("a b ");
  expect(draft.unsaved).toBe(false);
});

test("an edit made offline is saved once the server is back", async () => {
  const { server, draft } = setUp();
  server.beforeWrite = () => {
    throw new ApiError("No connection.", UNREACHABLE);
  };
  draft.edit(server.fields, { name: "later" });
  await draft.save();
  expect(draft.state.get().failure).toBe("No connection.");
  await vi.runAllTimersAsync();
  expect(server.fields.name).toBe("later");
});
