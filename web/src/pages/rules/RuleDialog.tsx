import { useState } from "react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import { EditRuleDocument, NewRuleDocument, type RuleFactsFragment } from "../../api/generated";
import { ModelPicker } from "../../parts/ModelPicker";
import { FormDialog } from "../../ui/Dialog";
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

export function RuleFields({ value, onChange }: { value: RuleText; onChange: (value: RuleText) => void }) {
  const edit = (changes: Partial<RuleText>) => onChange({ ...value, ...changes });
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

interface Props {
  rule?: RuleFactsFragment;
  draft?: RuleText;
  /** Without it, a new rule is opened. */
  onSaved?: (id: string) => void;
}

/** Edits `rule`, or makes one. `draft` fills the fields. */
export function RuleDialog({ rule, draft, onSaved }: Props) {
  const navigate = useNavigate();
  const [text, setText] = useState(textOf(draft ?? rule));
  const [name, setName] = useState("");

  async function save() {
    if (rule)
      return mutate(EditRuleDocument, { input: { id: rule.id, ...text } }).then(() => onSaved?.(rule.id));
    const made = await mutate(NewRuleDocument, { input: { ...text, name: name.trim() || undefined } });
    if (made.rule) await (onSaved ? onSaved(made.rule.id) : navigate(`/rules/${made.rule.id}`));
  }

  return (
    <FormDialog
      title={rule ? `Edit “${rule.name}”` : "New rule"}
      description={
        rule
          ? "A change makes its test results stale, and boards score by it anew."
          : "A requirement in plain language, and the model that judges it."
      }
      submit={rule ? "Save" : "Create"}
      onSubmit={save}
    >
      <RuleFields value={text} onChange={setText} />
      {!rule && (
        <TextField
          label="Name"
          placeholder="The start of the statement"
          hint="A board's `rule` scorer calls it by this."
          value={name}
          onChange={setName}
        />
      )}
    </FormDialog>
  );
}
