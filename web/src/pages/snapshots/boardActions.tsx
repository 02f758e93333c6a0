import { FileDown, Share2 } from "lucide-react";
import { downloadReport } from "../../parts/ReportButton";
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
    {
      label: "Report",
      icon: FileDown,
      compact: true,
      run: ({ board }) => downloadReport({ of: "boards", id: board.id, name: board.name }),
    },
  ],
};
