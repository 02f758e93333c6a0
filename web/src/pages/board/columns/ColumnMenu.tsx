import { ArrowLeft, ArrowRight, Copy, Ellipsis, Flag, Play, RotateCw, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import type { BoardColumnFragment } from "../../../api/generated";
import { Menu } from "../../../ui/Menu";
import { actionsFor } from "../actions";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { copyColumn, moveColumn, removeColumn } from "./edits";

const needs = "playground.update";

export function ColumnMenu({ model, column }: { model: BoardModel; column: BoardColumnFragment }) {
  const board = useBoard(model);
  const navigate = useNavigate();
  const { id, letter } = column;
  const at = board.columns.findIndex((one) => one.id === id);
  const moveTo = (place: number) => moveColumn(model, column, place);
  return (
    <Menu
      align="end"
      button={{ variant: "quiet", small: true, icon: Ellipsis, label: `Options of column ${letter}` }}
      items={[
        { label: "Run this column", icon: Play, needs, run: () => model.runner.run({ columnIds: [id] }) },
        {
          label: "Run it afresh",
          icon: RotateCw,
          needs,
          run: () => model.runner.run({ columnIds: [id], rerun: true }),
        },
        "divider",
        {
          label: "Copy",
          icon: Copy,
          needs,
          disabled: column.kind === "TARGET",
          run: () => copyColumn(model, id),
        },
        { label: "Make it the baseline", icon: Flag, needs, disabled: at === 0, run: () => moveTo(0) },
        { label: "Move left", icon: ArrowLeft, needs, disabled: at === 0, run: () => moveTo(at - 1) },
        {
          label: "Move right",
          icon: ArrowRight,
          needs,
          disabled: at === board.columns.length - 1,
          run: () => moveTo(at + 1),
        },
        ...actionsFor("column", { board, column, navigate }),
        "divider",
        { label: "Remove", icon: Trash2, needs, danger: true, run: () => removeColumn(model, column) },
      ]}
    />
  );
}
