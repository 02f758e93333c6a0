import { Tag } from "lucide-react";
import { saveAll } from "../../edits/submit";
import { openDialog } from "../../ui/Dialog";
import type { BoardActions } from "../board/actions";
import { PublishDialog } from "./PublishDialog";

export const boardActions: BoardActions = {
  column: [
    {
      label: "Publish…",
      icon: Tag,
      needs: ["prompt.publish", "dataset.read_body"],
      when: ({ column }) => column.kindName === "prompt",
      run: async ({ column, navigate }) => {
        await saveAll();
        openDialog(<PublishDialog {...{ column, navigate }} />);
      },
    },
  ],
};
