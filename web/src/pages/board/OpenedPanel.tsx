import { useStore } from "../../api/store";
import { ColumnPanel } from "./columns/ColumnPanel";
import { RowPanel } from "./rows/RowPanel";
import { CellPanel } from "./running/CellPanel";
import { ScorersPanel } from "./scorers/ScorersPanel";
import { type BoardModel, useBoard } from "./state/BoardModel";

export function OpenedPanel({ model }: { model: BoardModel }) {
  const opened = useStore(model.opened);
  const { columns, rowCount } = useBoard(model);
  useStore(model.rows.shown);
  if (!opened) return null;
  if (opened.kind === "scorers") return <ScorersPanel model={model} />;
  const column = "columnId" in opened ? columns.find(({ id }) => id === opened.columnId) : undefined;
  if (opened.kind === "column")
    return column && <ColumnPanel key={column.id} model={model} column={column} />;
  const row = model.rows.find(opened.rowId);
  if (!row || !rowCount) return null;
  if (opened.kind === "row") return <RowPanel key={row.id} model={model} row={row} />;
  return column && <CellPanel model={model} column={column} row={row} />;
}
