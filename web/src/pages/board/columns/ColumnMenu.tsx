import { ArrowLeft, ArrowRight, Copy, Ellipsis, Flag, Play, RotateCw, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { mutate } from "../../../api/client";
import {
  type BoardColumnFragment,
  CopyColumnDocument,
  RemoveColumnDocument,
  ReorderColumnsDocument,
} from "../../../api/generated";
import { confirmThen } from "../../../ui/Dialog";
import { Menu } from "../../../ui/Menu";
import { actionsFor } from "../actions";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { moved } from "../state/order";

const needs = "playground.update";

export function ColumnMenu({ model, column }: { model: BoardModel; column: BoardColumnFragment }) {
  const { editor } = model;
  const board = useBoard(model);
  const navigate = useNavigate();
  const { id, letter } = column;
  const at = board.columns.findIndex((one) => one.id === id);

  const moveTo = (place: number) =>
    editor.rewrite(({ columns, version }) => {
      const ids = columns.map((one) => one.id);
      const input = { boardId: board.id, columnIds: moved(ids, ids.indexOf(id), place), ifVersion: version };
      return mutate(ReorderColumnsDocument, { input });
    });

  async function copy() {
    await editor.saveAll();
    const { column: made } = await editor.write(mutate(CopyColumnDocument, { id }));
    if (made) model.opened.set({ kind: "column", columnId: made.id });
  }

  const remove = () =>
    confirmThen({
      title: `Remove column ${letter}?`,
      description: "Its prompt and its results leave the board. Saved experiments and snapshots stay.",
      submit: "Remove",
      onSubmit: async () => {
        await editor.write(mutate(RemoveColumnDocument, { id }));
        editor.columnDraft(column).discard();
      },
    });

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
        { label: "Copy", icon: Copy, needs, disabled: column.kind === "TARGET", run: copy },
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
        { label: "Remove", icon: Trash2, needs, danger: true, run: remove },
      ]}
    />
  );
}
