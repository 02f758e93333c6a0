import { Check, ChevronsUpDown, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { BoardListDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { moveFocus } from "../../ui/Menu";
import { Popover } from "../../ui/Popover";
import { newBoard } from "./newBoard";

const MOST_BOARDS = 1_000;

function Choices({ currentId, close }: { currentId: string; close: () => void }) {
  const boards = useData(BoardListDocument, { first: MOST_BOARDS });
  const [search, setSearch] = useState("");
  const navigate = useNavigate();
  return (
    <div className="switcher" role="dialog" aria-label="Boards" onKeyDown={moveFocus}>
      <input
        type="search"
        aria-label="Search boards"
        placeholder="Search boards"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div className="switcher-list">
        <Loaded from={boards}>
          {({ boards: { nodes, pageInfo } }) => (
            <>
              {nodes
                .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
                .map(({ id, name, rowCount }) => (
                  <Link key={id} className="menu-item" to={`/boards/${id}`} onClick={close}>
                    <span className="grow truncate">{name}</span>
                    {id === currentId && <Check aria-label="Open now" role="img" />}
                    <span className="muted small">{plural(rowCount, "row")}</span>
                  </Link>
                ))}
              <p className="muted if-alone">No board matches.</p>
              {pageInfo.hasNextPage && (
                <p className="note">These are the {plural(MOST_BOARDS, "latest board")}.</p>
              )}
            </>
          )}
        </Loaded>
      </div>
      <Button icon={Plus} needs="playground.create" onClick={() => newBoard(navigate)}>
        New board
      </Button>
    </div>
  );
}

export function BoardSwitcher({ currentId }: { currentId: string }) {
  return (
    <Popover
      button={{ variant: "quiet", icon: ChevronsUpDown, label: "Switch board", needs: "playground.list" }}
    >
      {(close) => <Choices currentId={currentId} close={close} />}
    </Popover>
  );
}
