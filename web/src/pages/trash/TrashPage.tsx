import { RotateCcw, Trash2 } from "lucide-react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import {
  DeleteTrashItemDocument,
  RestoreTrashItemDocument,
  TrashListDocument,
  type TrashListQuery,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import { ListPage } from "../../parts/ListPage";
import { moment, plural } from "../../text/format";
import { asText } from "../../text/json";
import { Button } from "../../ui/Button";
import { confirmThen } from "../../ui/Dialog";
import { useCursors } from "../../ui/Pager";
import type { TableColumn } from "../../ui/Table";
import { toast } from "../../ui/toasts";

type Item = TrashListQuery["list"]["nodes"][number];

const PREVIEW_CHARACTERS = 80;

function titleOf({ kind, name, rowCount }: Item): string {
  return kind === "ROWS" ? plural(rowCount, "row") : `${kind.toLowerCase()} “${name}”`;
}

async function restore(item: Item) {
  const { board } = await submit("The restore", RestoreTrashItemDocument, { id: item.id });
  toast(
    <>
      Restored {titleOf(item)}. <Link to={`/boards/${item.boardId}`}>Open {board?.name}</Link>
    </>,
  );
}

function purge(item: Item) {
  confirmThen({
    title: `Delete ${titleOf(item)} for good?`,
    description: "This cannot be undone.",
    submit: "Delete for good",
    onSubmit: () => mutate(DeleteTrashItemDocument, { id: item.id }),
  });
}

function What({ item }: { item: Item }) {
  const { kind, name, board, boardId, rows } = item;
  const first = asText(rows.nodes[0]?.input);
  return (
    <div>
      <strong className="text">{name ?? titleOf(item)}</strong>{" "}
      <span className="note">
        {kind !== "ROWS" && kind.toLowerCase()}{" "}
        {board && (
          <>
            of <Link to={`/boards/${boardId}`}>{board.name}</Link>
          </>
        )}
      </span>
      <div className="note" dir="auto">
        {first.length > PREVIEW_CHARACTERS ? `${first.slice(0, PREVIEW_CHARACTERS)}…` : first}
      </div>
    </div>
  );
}

const COLUMNS: TableColumn<Item>[] = [
  { header: "What", cell: (item) => <What item={item} /> },
  {
    header: "Deleted",
    cell: ({ deletedAt, authorId, authorName }) => (
      <div>
        {moment(deletedAt)}
        <div className="note">{authorId ? authorName : "command line"}</div>
      </div>
    ),
  },
  { header: "Kept until", cell: ({ expiresAt }) => moment(expiresAt) },
  {
    header: "Actions",
    kind: "actions",
    cell: (item) => (
      <>
        <Button
          small
          icon={RotateCcw}
          label={`Restore ${titleOf(item)}`}
          needs={item.kind === "BOARD" ? ["playground.update", "playground.delete"] : "playground.update"}
          onClick={() => restore(item)}
        >
          Restore
        </Button>{" "}
        <Button
          small
          variant="quiet"
          icon={Trash2}
          label={`Delete ${titleOf(item)} for good`}
          needs="playground.delete"
          onClick={() => purge(item)}
        />
      </>
    ),
  },
];

export function TrashPage() {
  const cursors = useCursors();
  return (
    <ListPage
      title="Trash"
      description="Deleted boards, columns and rows come back with their answers, labels and places."
      from={useData(TrashListDocument, { after: cursors.after }, { fresh: true })}
      cursors={cursors}
      columns={COLUMNS}
      empty={{
        icon: Trash2,
        title: "The trash is empty",
        children: "What is deleted waits here for a time.",
      }}
    />
  );
}
