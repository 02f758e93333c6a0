import type { NavigateFunction } from "react-router";
import { mutate } from "../../api/client";
import { NewBoardDocument } from "../../api/generated";

const FIRST_COLUMN = { messages: [{ role: "user", content: "{{input}}" }] };

export async function newBoard(navigate: NavigateFunction): Promise<void> {
  const { board } = await mutate(NewBoardDocument, {
    input: { name: "Untitled board", columns: [FIRST_COLUMN] },
  });
  if (board) await navigate(`/boards/${board.id}`);
}
