import { ChartLine } from "lucide-react";
import type { BoardActions } from "../board/actions";

export const boardActions: BoardActions = {
  toolbar: [
    {
      label: "History",
      icon: ChartLine,
      compact: true,
      needs: "playground.list",
      run: ({ board, navigate }) => navigate(`/boards/${board.id}/history`),
    },
  ],
};
