import { useLayoutEffect, useState } from "react";
import { useNavigate } from "react-router";
import { EditRuleDocument, NewRuleDocument, type RuleFactsFragment } from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { ModelPicker } from "../../parts/ModelPicker";
import { Select, TextArea, TextField } from "../../ui/fields";
import { MODALITIES, SEVERITIES } from "./terms";

export type RuleText = Pick<
  RuleFactsFragment,
  "statement" | "modality" | "severity" | "providerId" | "model"
>;

export function textOf(rule?: RuleText | null): RuleText {
  const {
    statement = "",
    modality = "MUST",
    severity = "MEDIUM",
    providerId = null,
    model = null,
  } = rule ?? {};
  return { statement, modality, severity, providerId, model };
}

export function RuleFields({ value, edit }: { value: RuleText; edit: (changes: Partial<RuleText>) => void }) {
  return (
    <>
      <TextArea
        label="Statement"
        required
        rows={2}
        placeholder="Overtime must not exceed 45 hours in a month."
        value={value.statement}
        onChange={(statement) => edit({ statement })}
      />
      <div className="columns">
        <Select
          label="Modality"
          hint="It never negates the statement."
          options={MODALITIES}
          value={value.modality}
          onChange={(modality) => edit({ modality })}
        />
        <Select
          label="Severity"
          options={SEVERITIES}
          value={value.severity}
          onChange={(severity) => edit({ severity })}
        />
      </div>
      <ModelPicker value={value} onChange={edit} />
    </>
  );
}

export interface Typed {
  seen: Partial<RuleText>;
  changes: Partial<RuleText>;
}

interface Props {
  rule?: RuleFactsFragment;
  /** What was typed elsewhere, and the text that it was typed over. */
  typed?: Typed;
  /** Without it, a new rule is opened. */
  onSaved?: (id: string) => void;
}

/** Edits `rule`, or makes one. */
export function RuleDialog({ rule, typed, onSaved }: Props) {
  const navigate = useNavigate();
  const form = useForm("The rule", textOf(rule), (changes, send) =>
    send(EditRuleDocument, { id: rule?.id ?? "", ...changes }),
  );
  const { draft } = form;
  useLayoutEffect(() => typed && draft.edit(typed.seen, typed.changes), [draft, typed]);
  const [name, setName] = useState("");

  async function save() {
    if (rule) return form.save().then(() => onSaved?.(rule.id));
    const made = await submit("The rule", NewRuleDocument, {
      ...form.values,
      name: name.trim() || undefined,
    });
    if (made.rule) await (onSaved ? onSaved(made.rule.id) : navigate(`/rules/${made.rule.id}`));
  }

  return (
    <EditDialog
      form={form}
      title={rule ? `Edit “${rule.name}”` : "New rule"}
      description={
        rule
          ? "A change makes its test results stale, and boards score by it anew."
          : "A requirement in plain language, and the model that judges it."
      }
      submit={rule ? "Save" : "Create"}
      onSubmit={save}
    >
      <RuleFields value={form.values} edit={form.set} />
      {!rule && (
        <TextField
          label="Name"
          placeholder="The start of the statement"
          hint="A board's `rule` scorer calls it by this."
          value={name}
          onChange={setName}
        />
      )}
    </EditDialog>
  );
}
