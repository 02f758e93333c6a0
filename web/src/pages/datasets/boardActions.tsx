import { Database, Dices } from "lucide-react";
import { isOpen } from "../../parts/frames";
import { openDialog } from "../../ui/Dialog";
import type { BoardActions } from "../board/actions";
import { PromoteDialog } from "./PromoteDialog";
import { SampleDialog } from "./sampling";

export const boardActions: BoardActions = {
  addRows: [
    {
      label: "Sample a dataset…",
      icon: Dices,
      needs: ["playground.update", "playground.list"],
      run: ({ board }) => openDialog(<SampleDialog board={board} />),
    },
  ],
  cell: [
    {
      label: "Promote to a dataset…",
      icon: Database,
      needs: ["playground.update", "playground.list"],
      when: ({ cell }) => !isOpen(cell),
      run: ({ cell }) => openDialog(<PromoteDialog cellId={cell.id} />),
    },
  ],
};
