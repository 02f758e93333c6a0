import { useState } from "react";
import { mutate } from "../../api/client";
import { hasCode } from "../../api/errors";
import {
  MovePromptLabelDocument,
  type PromptFactsFragment,
  PromptInFullDocument,
  PromptVersionInFullDocument,
  RemovePromptLabelDocument,
} from "../../api/generated";
import { refetch } from "../../api/refetch";
import { useData } from "../../api/useData";
import { Badge } from "../../ui/Badge";
import { FormDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Evidence } from "./Evidence";

export const PRODUCTION = "production";

export function LabelBadge({ name, version }: { name: string; version?: number }) {
  return (
    <Badge tone={name === PRODUCTION ? "info" : "neutral"}>{version ? `${name}: ${version}` : name}</Badge>
  );
}

interface Props {
  prompt: PromptFactsFragment;
  /** Null removes the label. */
  version: number | null;
  /** Without it, the dialog asks for one. */
  label?: string;
  title: string;
  submit: string;
}

export function LabelDialog({ prompt, version, title, submit, ...given }: Props) {
  const { name } = prompt;
  const [typed, setTyped] = useState(given.label ?? PRODUCTION);
  const [note, setNote] = useState("");
  // The labels as this person saw them. They follow the server only once a conflict has been shown.
  const [overtaken, setOvertaken] = useState(false);
  const present = useData(PromptInFullDocument, overtaken ? { name } : null, { fresh: true }).data
    ?.namedPrompt;
  const target = useData(PromptVersionInFullDocument, version ? { name, number: version, other: 0 } : null);
  const evidence = target.data?.namedPrompt?.version?.evidence;
  const label = typed.trim();
  const seen = (present ?? prompt).labels.find((one) => one.name === label)?.version;

  async function move() {
    const input = { name, label, note, expectedVersion: seen ?? 0 };
    try {
      if (version) await mutate(MovePromptLabelDocument, { input: { ...input, version } });
      else await mutate(RemovePromptLabelDocument, { input });
    } catch (error) {
      if (hasCode(error, "CONFLICT")) {
        setOvertaken(true);
        refetch(["NamedPrompt"]);
      }
      throw error;
    }
  }

  const effect = version ? `get version ${version}` : "get an error";
  return (
    <FormDialog {...{ title, submit }} danger={!version} onSubmit={move}>
      {!given.label && (
        <TextField label="Label" required autoCapitalize="none" value={typed} onChange={setTyped} />
      )}
      {label && (
        <Notice tone={version ? "info" : "warn"}>
          {`\`${label}\` is on ${seen ? `version ${seen}` : "no version"} now. Applications that ask for it will ${effect}.`}
        </Notice>
      )}
      {evidence !== undefined && <Evidence evidence={evidence} />}
      <TextField label="Note" placeholder="Why" value={note} onChange={setNote} />
    </FormDialog>
  );
}
