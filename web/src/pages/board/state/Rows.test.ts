import { expect, test, vi } from "vitest";
import type { Cells } from "./Cells";
import { Rows } from "./Rows";

const query = vi.hoisted(() => vi.fn());
vi.mock("../../../api/client", () => ({ query }));

test("no row is lost where the server ends its pages early", async () => {
  const ids = Array.from({ length: 25 }, (_, at) => `row ${at}`);
  query.mockImplementation((_, { first, offset }: { first: number; offset: number }) => {
    const end = offset + Math.min(first, 3);
    const nodes = ids.slice(offset, end).map((id) => ({ id }));
    return {
      board: { rows: { nodes, totalCount: ids.length, pageInfo: { hasNextPage: end < ids.length } } },
    };
  });
  const rows = new Rows("board", ids.length, { load: vi.fn(), keepOnly: vi.fn() } as unknown as Cells);
  rows.watch(0, 24);
  await vi.waitFor(() => {
    expect([...rows.shown.get().rows].map(([at, { id }]) => [at, id])).toEqual([...ids.entries()]);
  });
});
