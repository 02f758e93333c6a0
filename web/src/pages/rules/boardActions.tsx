import { Scale } from "lucide-react";
import { openDialog } from "../../ui/Dialog";
import type { BoardActions } from "../board/actions";
import { CorrectionDialog } from "./CorrectionDialog";

export const boardActions: BoardActions = {
  cell: [
    {
      label: "Judged wrongly? Make a test case…",
      icon: Scale,
      needs: ["playground.create", "playground.update", "dataset.read_body"],
      when: ({ board, cell }) => cell.status === "DONE" && board.scorers.some(({ kind }) => kind === "rule"),
      run: ({ board, cell }) => openDialog(<CorrectionDialog board={board} cellId={cell.id} />),
    },
  ],
};
