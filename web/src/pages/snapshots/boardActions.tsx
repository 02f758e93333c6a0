import { Share2 } from "lucide-react";
import { openDialog } from "../../ui/Dialog";
import type { BoardActions } from "../board/actions";
import { ShareDialog } from "./ShareDialog";

export const boardActions: BoardActions = {
  toolbar: [
    {
      label: "Share",
      icon: Share2,
      needs: "playground.create",
      run: ({ board }) => openDialog(<ShareDialog board={board} />),
    },
  ],
};
