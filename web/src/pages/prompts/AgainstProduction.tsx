import { Tag } from "lucide-react";
import { query } from "../../api/client";
import { type PromptFactsFragment, PromptInFullDocument, PromptsOfBoardDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { Button } from "../../ui/Button";
import { addBaseline } from "../board/columns/edits";
import { type BoardModel, useBoard } from "../board/state/BoardModel";
import { PRODUCTION } from "./labels";

/** Such as `support@3`, which is also the name of its column. */
function inProduction(prompt: PromptFactsFragment | null | undefined): string | undefined {
  const label = prompt?.labels.find(({ name }) => name === PRODUCTION);
  return label && `${prompt?.name}@${label.version}`;
}

/** On a board from which a prompt was published: makes production's version the baseline. */
export function AgainstProduction({ model }: { model: BoardModel }) {
  const { id, columns } = useBoard(model);
  const allowed = useCan(["playground.list", "playground.update", "dataset.read_body"]);
  const found = useData(PromptsOfBoardDocument, allowed ? { boardId: id } : null);
  const prompt = found.data?.namedPrompts.nodes.find(inProduction);
  const shown = inProduction(prompt);
  if (!prompt || columns.some(({ name }) => name === shown)) return null;

  async function add(name: string) {
    // Someone may have moved the label since the page was opened. If it is gone, the server says so.
    const { namedPrompt } = await query(PromptInFullDocument, { name });
    const reference = inProduction(namedPrompt) ?? name;
    found.refresh();
    await addBaseline(model, { name: reference, fromPrompt: reference });
  }

  return (
    <Button small icon={Tag} label={`Against production: ${prompt.name}`} onClick={() => add(prompt.name)}>
      <span>Against production</span>
    </Button>
  );
}
