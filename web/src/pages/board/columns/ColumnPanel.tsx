import type { BoardColumnFragment } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { Letter } from "../../../parts/Letter";
import { ModelPicker } from "../../../parts/ModelPicker";
import { TemplateEditor, TemplateText } from "../../../parts/Template";
import { TextField } from "../../../ui/fields";
import { Notice } from "../../../ui/Notice";
import { Section } from "../../../ui/Page";
import { Panel } from "../../../ui/Panel";
import type { BoardModel } from "../state/BoardModel";
import { type ColumnFields, columnFields } from "../state/Editor";
import { useDraft } from "../state/useDraft";
import { ColumnMenu } from "./ColumnMenu";
import { MessagesEditor } from "./MessagesEditor";
import { EndpointPicker, Extract, Parameters, ResponseFormat, Tools } from "./settings";

interface FormProps {
  model: BoardModel;
  fields: ColumnFields;
  edit: (changes: Partial<ColumnFields>) => void;
}

function Variables({ model }: { model: BoardModel }) {
  const names = model.rows.fieldNames();
  return (
    <p className="note">
      Rows offer{" "}
      <TemplateText source={(names.length ? names : ["input"]).map((name) => `{{${name}}}`).join(" ")} />
    </p>
  );
}

function PromptForm({ model, fields, edit }: FormProps) {
  return (
    <>
      <ModelPicker value={{ providerId: fields.providerId, model: fields.model }} onChange={edit} />
      <Section title="Messages">
        <MessagesEditor value={fields.messages ?? []} onChange={(messages) => edit({ messages })} />
        <Variables model={model} />
      </Section>
      <hr />
      <Parameters value={fields.params} onChange={(params) => edit({ params })} />
      <ResponseFormat value={fields.responseFormat} onChange={(responseFormat) => edit({ responseFormat })} />
      <Tools value={fields.tools} onChange={(tools) => edit({ tools })} />
    </>
  );
}

function RecordedForm({ model, fields, edit }: FormProps) {
  return (
    <Section title="Output">
      <p className="note">The answers that the rows already hold. They are scored without any call.</p>
      <TemplateEditor label="Output" value={fields.output ?? ""} onChange={(output) => edit({ output })} />
      <Variables model={model} />
    </Section>
  );
}

function TargetForm({ fields, edit }: FormProps) {
  return (
    <EndpointPicker
      purpose="TARGET"
      value={fields.targetId ?? ""}
      onChange={(targetId) => edit({ targetId })}
    />
  );
}

const FORMS = { PROMPT: PromptForm, RECORDED: RecordedForm, TARGET: TargetForm };

export function ColumnPanel({ model, column }: { model: BoardModel; column: BoardColumnFragment }) {
  const [fields, edit] = useDraft(model.editor.columnDraft(column), columnFields(column));
  const readable = useCan("dataset.read_body");
  const editable = useCan("playground.update");
  const Form = FORMS[column.kind];
  return (
    <Panel
      title={
        <>
          Column <Letter letter={column.letter} />
        </>
      }
      actions={<ColumnMenu model={model} column={column} />}
      onClose={() => model.opened.set(null)}
    >
      {readable ? (
        <fieldset className="stack" disabled={!editable}>
          <TextField label="Name" value={fields.name} onChange={(name) => edit({ name })} />
          <Form {...{ model, fields, edit }} />
          <Extract value={fields.extract} onChange={(extract) => edit({ extract })} />
        </fieldset>
      ) : (
        <Notice>This key may not read prompts.</Notice>
      )}
    </Panel>
  );
}
