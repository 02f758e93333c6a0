import { Footprints } from "lucide-react";
import type { BoardActions } from "../board/actions";

export const boardActions: BoardActions = {
  cell: [
    {
      label: "View the trace",
      icon: Footprints,
      when: ({ column, cell }) =>
        !["recorded", "traced", "target"].includes(column.kindName) &&
        ["DONE", "FAILED"].includes(cell.status),
      run: ({ cell, navigate }) => navigate(`/traces/${cell.id}`),
    },
  ],
};
