import { Columns2 } from "lucide-react";
import { useNavigate } from "react-router";
import { BoardFromPromptDocument } from "../../api/generated";
import { submit } from "../../edits/submit";
import { Button } from "../../ui/Button";

/** Opens a new board with this version as the baseline, beside a copy to edit. */
export function EditAgainst({ reference, small }: { reference: string; small?: boolean }) {
  const navigate = useNavigate();

  async function open() {
    const { board } = await submit("A new board", BoardFromPromptDocument, { fromPrompt: reference });
    if (board) await navigate(`/boards/${board.id}`);
  }

  return (
    <Button small={small} icon={Columns2} needs={["playground.create", "dataset.read_body"]} onClick={open}>
      Edit against it
    </Button>
  );
}
