import { useState } from "react";
import { mutate } from "../../../api/client";
import {
  type BoardScorerFragment,
  EditScorerDocument,
  NewScorerDocument,
  type ScorerChoicesQuery,
} from "../../../api/generated";
import { isObject } from "../../../text/json";
import { FormDialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/fields";
import { Prose } from "../../../ui/Prose";
import { type ConfigSchema, SchemaForm } from "./SchemaForm";

export type ScorerKind = ScorerChoicesQuery["scorerKinds"][number];

interface Props {
  kind: ScorerKind;
  /** The scorer to edit, or a free name for a new one. */
  subject: BoardScorerFragment | string;
  onCreated?: (id: string) => Promise<void>;
}

export function ScorerDialog({ kind, subject, onCreated }: Props) {
  const scorer = typeof subject === "string" ? undefined : subject;
  const [name, setName] = useState(typeof subject === "string" ? subject : subject.name);
  const [config, setConfig] = useState(isObject(scorer?.config) ? scorer.config : {});

  async function save() {
    if (scorer) return mutate(EditScorerDocument, { input: { id: scorer.id, name, config } });
    const made = await mutate(NewScorerDocument, { input: { name, kind: kind.kind, config } });
    return made.scorer && onCreated?.(made.scorer.id);
  }

  return (
    <FormDialog
      title={kind.title}
      description={<Prose text={kind.description} />}
      submit={scorer ? "Save" : "Add to the board"}
      needs="playground.update"
      onSubmit={save}
    >
      <TextField label="Name" required value={name} onChange={setName} />
      <SchemaForm schema={kind.configSchema as ConfigSchema} value={config} onChange={setConfig} />
      {scorer && (
        <p className="note">
          A change makes version {scorer.version + 1}, for every board that uses this scorer.
        </p>
      )}
    </FormDialog>
  );
}
