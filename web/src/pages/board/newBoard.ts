import type { NavigateFunction } from "react-router";
import { NewBoardDocument } from "../../api/generated";
import { submit } from "../../edits/submit";

const FIRST_COLUMN = { messages: [{ role: "user", content: "{{input}}" }] };

export async function newBoard(navigate: NavigateFunction): Promise<void> {
  const { board } = await submit("A new board", NewBoardDocument, {
    name: "Untitled board",
    columns: [FIRST_COLUMN],
  });
  if (board) await navigate(`/boards/${board.id}`);
}
