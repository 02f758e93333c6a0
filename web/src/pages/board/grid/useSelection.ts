import { useState } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { clamped, type Place } from "./selection";

type Rows = ReadonlyMap<number, BoardRowFragment>;

/**
 * The selection follows its row when others come and go above it. `place` is where that row is or last was,
 * and `lost` says that another row has taken its place.
 */
export function useSelection(rows: Rows, last: Place) {
  // A row that is still loading has no id yet.
  const [chosen, setChosen] = useState<Place & { rowId: string | undefined }>();
  const choose = (place: Place) => setChosen({ ...place, rowId: rows.get(place.row)?.id });
  if (!chosen) return { choose, place: undefined, lost: false };

  const [found] = [...rows].find(([, { id }]) => id === chosen.rowId) ?? [];
  if (found !== undefined && found !== chosen.row) setChosen({ ...chosen, row: found });
  else if (!chosen.rowId && rows.has(chosen.row)) choose(chosen);
  const place = clamped({ row: found ?? chosen.row, slot: chosen.slot }, last);
  const lost = !!chosen.rowId && found === undefined && (rows.has(place.row) || last.row < 0);
  return { choose, place, lost };
}
