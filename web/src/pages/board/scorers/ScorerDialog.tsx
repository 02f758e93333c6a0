import { Pencil } from "lucide-react";
import { useState } from "react";
import {
  type BoardScorerFragment,
  EditScorerDocument,
  NewScorerDocument,
  type RuleChoiceFragment,
  type ScorerKindsQuery,
} from "../../../api/generated";
import { useCan } from "../../../api/session";
import { EditDialog } from "../../../edits/EditDialog";
import { submit } from "../../../edits/submit";
import { useForm } from "../../../edits/useForm";
import { isObject } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/fields";
import { Prose } from "../../../ui/Prose";
import { RulePicker } from "../../rules/RulePicker";
import { type ConfigSchema, SchemaForm } from "./SchemaForm";

export type ScorerKind = ScorerKindsQuery["scorerKinds"][number];

interface Props {
  kind: ScorerKind;
  /** The scorer to edit, or a free name for a new one. */
  subject: BoardScorerFragment | string;
  onCreated?: (id: string) => Promise<void>;
}

export function ScorerDialog({ kind, subject, onCreated }: Props) {
  const scorer = typeof subject === "string" ? undefined : subject;
  const stored = {
    name: typeof subject === "string" ? subject : subject.name,
    config: isObject(scorer?.config) ? scorer.config : {},
  };
  const form = useForm("The scorer", stored, (changes, send) =>
    send(EditScorerDocument, { id: scorer?.id ?? "", ...changes }),
  );
  const { name, config } = form.values;
  const [rule, setRule] = useState(scorer?.rule ?? undefined);

  function chooseRule(chosen: RuleChoiceFragment) {
    if (name === (rule?.name ?? subject)) form.set({ name: chosen.name });
    setRule(chosen);
    form.set({ config: { ...config, rule: chosen.id } });
  }

  async function add() {
    const made = await submit("The scorer", NewScorerDocument, { name, kind: kind.kind, config });
    return made.scorer && onCreated?.(made.scorer.id);
  }

  return (
    <EditDialog
      form={form}
      title={kind.title}
      description={<Prose text={kind.description} />}
      submit={scorer ? "Save" : "Add to the board"}
      needs={scorer ? "playground.update" : "playground.create"}
      onSubmit={scorer ? form.save : add}
    >
      {kind.kind === "rule" && <RulePicker value={rule} onChange={chooseRule} />}
      <TextField label="Name" required {...form.bind("name")} />
      <SchemaForm
        schema={kind.configSchema as ConfigSchema}
        {...form.bind("config")}
        inherited={
          kind.kind === "rule"
            ? { from: "The rule’s", providerId: rule?.providerId ?? null, model: rule?.model ?? null }
            : undefined
        }
      />
      {scorer && (
        <p className="note">
          A change makes version {scorer.version + 1}, for every board that uses this scorer.
        </p>
      )}
    </EditDialog>
  );
}

/** Without `dataset.read_body` the form would be blank, in place of the configuration. */
export function EditScorer({ kind, scorer }: { kind: ScorerKind; scorer: BoardScorerFragment }) {
  const manages = useCan("provider.manage");
  return (
    <Button
      variant="quiet"
      small
      icon={Pencil}
      label={`Edit ${scorer.name}`}
      needs={["playground.update", "dataset.read_body"]}
      disabled={!scorer.usable && !manages}
      onClick={() => openDialog(<ScorerDialog kind={kind} subject={scorer} />)}
    />
  );
}
