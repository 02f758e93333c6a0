import { mutate, query } from "../../../api/client";
import { DeleteScorerDocument, ScorerUseDocument } from "../../../api/generated";
import { plural } from "../../../text/format";
import { confirmThen } from "../../../ui/Dialog";

export async function askToDeleteScorer({ id, name }: { id: string; name: string }): Promise<void> {
  const boards = (await query(ScorerUseDocument, { id })).scorer?.boardCount ?? 0;
  const use = boards ? `It is taken off ${plural(boards, "board")}.` : "No board uses it.";
  confirmThen({
    title: `Delete “${name}”?`,
    description: `${use} Suites and experiments keep their copies.`,
    submit: "Delete",
    onSubmit: () => mutate(DeleteScorerDocument, { id }),
  });
}
