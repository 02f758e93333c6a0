import { History } from "lucide-react";
import { saveAll } from "../../edits/submit";
import type { BoardActions } from "../board/actions";

export const boardActions: BoardActions = {
  column: [
    {
      label: "Versions",
      icon: History,
      run: ({ board, column, navigate }) =>
        saveAll().then(() => navigate(`/boards/${board.id}/versions?column=${column.id}`)),
    },
  ],
};
