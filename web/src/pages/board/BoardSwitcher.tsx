import { ChevronsUpDown, Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { BoardChoicesDocument } from "../../api/generated";
import { useSearch } from "../../parts/useSearch";
import { plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { SearchMenu } from "../../ui/Picker";
import { newBoard } from "./newBoard";

export function BoardSwitcher({ currentId }: { currentId: string }) {
  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  // Every edit of a board changes the list, so it is followed only while it is in view.
  const search = useSearch(BoardChoicesDocument, open ? {} : null, ({ boards }) => boards);
  return (
    <SearchMenu
      button={{ variant: "quiet", icon: ChevronsUpDown, label: "Switch board", needs: "playground.list" }}
      label="Search boards"
      search={search}
      onToggle={setOpen}
      items={search.items.map(({ id, name, rowCount }) => ({
        label: name,
        hint: plural(rowCount, "row"),
        checked: id === currentId,
        to: `/boards/${id}`,
      }))}
      footer={
        <Button icon={Plus} needs="playground.create" onClick={() => newBoard(navigate)}>
          New board
        </Button>
      }
    />
  );
}
