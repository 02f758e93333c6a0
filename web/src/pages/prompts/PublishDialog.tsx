import "./prompts.css";
import { useId, useState } from "react";
import type { NavigateFunction } from "react-router";
import { mutate } from "../../api/client";
import { hasCode } from "../../api/errors";
import {
  type BoardColumnFragment,
  PromptListDocument,
  PromptPreviewDocument,
  PublishPromptDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { useSettled } from "../../parts/useSearch";
import { FormDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { toast } from "../../ui/toasts";
import { Evidence } from "./Evidence";

interface Props {
  column: BoardColumnFragment;
  navigate: NavigateFunction;
}

export function PublishDialog({ column, navigate }: Props) {
  const [typed, setTyped] = useState("");
  const [note, setNote] = useState("");
  const [name, listId] = [typed.trim(), useId()];
  const preview = useData(PromptPreviewDocument, { columnId: column.id }, { fresh: true });
  const search = useSettled(name) || null;
  const known = useData(PromptListDocument, useCan("playground.list") ? { search } : null).data?.list.nodes;
  const existing = known?.find((prompt) => prompt.name === name);
  const shown = preview.data?.previewPromptVersion;

  async function publish() {
    // What is published is what this dialog shows, whoever edits or runs the board meanwhile.
    const seen = { runId: shown?.evidence?.runId, ifVersion: shown?.boardVersion };
    try {
      const input = { name, note, columnId: column.id, ...seen };
      const { version, created } = await mutate(PublishPromptDocument, { input });
      toast(`${created ? "Published" : "This is already"} version ${version?.number}. No label has moved.`);
      await navigate(`/prompts/${name}?version=${version?.number}`);
    } catch (error) {
      if (hasCode(error, "CONFLICT") || hasCode(error, "RUN_MISMATCH")) preview.refresh();
      throw error;
    }
  }

  return (
    <FormDialog
      title={`Publish column ${column.letter}`}
      description="It becomes a version that never changes. Applications get it once you put a label on it."
      submit="Publish"
      disabled={!shown}
      onSubmit={publish}
    >
      <TextField
        label="Prompt"
        required
        list={listId}
        autoComplete="off"
        autoCapitalize="none"
        placeholder="support-reply"
        hint={
          existing
            ? `This becomes its version ${existing.versionCount + 1}.`
            : "A new name makes a new prompt. Use lower-case letters, digits, _ . and -"
        }
        value={typed}
        onChange={setTyped}
      />
      <datalist id={listId}>
        {known?.map((prompt) => (
          <option key={prompt.id} value={prompt.name} />
        ))}
      </datalist>
      <TextField label="Note" placeholder="What changed" value={note} onChange={setNote} />
      <Loaded from={preview}>{(found) => <Evidence evidence={found.previewPromptVersion.evidence} />}</Loaded>
    </FormDialog>
  );
}
