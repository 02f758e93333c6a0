import { FlaskConical } from "lucide-react";
import { openDialog } from "../../ui/Dialog";
import type { BoardActions } from "../board/actions";
import { SaveDialog } from "./SaveDialog";

export const boardActions: BoardActions = {
  toolbar: [
    {
      label: "Save results",
      icon: FlaskConical,
      needs: "playground.create",
      run: ({ board }) => openDialog(<SaveDialog board={board} />),
    },
  ],
  column: [
    {
      label: "Promote to an experiment…",
      icon: FlaskConical,
      needs: "playground.create",
      run: ({ board, column }) => openDialog(<SaveDialog {...{ board, column }} />),
    },
  ],
};
