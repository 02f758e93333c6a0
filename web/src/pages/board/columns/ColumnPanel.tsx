import { type BoardColumnFragment, ColumnKindsDocument, type ColumnKindsQuery } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useData } from "../../../api/useData";
import { useDraft } from "../../../edits/useDraft";
import { SelfSaving } from "../../../edits/useUnsaved";
import { EndpointPicker } from "../../../parts/EndpointPicker";
import { Letter } from "../../../parts/Letter";
import { ModelPicker } from "../../../parts/ModelPicker";
import { TemplateEditor, TemplateText } from "../../../parts/Template";
import type { JsonObject } from "../../../text/json";
import { Checkbox, TextField } from "../../../ui/fields";
import { Notice } from "../../../ui/Notice";
import { Section } from "../../../ui/Page";
import { Panel } from "../../../ui/Panel";
import { type ConfigSchema, SchemaForm } from "../scorers/SchemaForm";
import type { BoardModel } from "../state/BoardModel";
import { Attachments } from "./Attachments";
import { ColumnMenu } from "./ColumnMenu";
import { FunctionParams, functionOf } from "./FunctionParams";
import { MessagesEditor } from "./MessagesEditor";
import { Extract, Parameters, ResponseFormat } from "./settings";
import { ToolsEditor } from "./ToolsEditor";
import { TurnsEditor } from "./TurnsEditor";

interface FormProps {
  model: BoardModel;
  kind: ColumnKindsQuery["columnKinds"][number];
  fields: BoardColumnFragment;
  edit: (changes: Partial<BoardColumnFragment>) => void;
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

/** An editor for each common field that the kind takes, and a form made from the schema of its options. */
function KindForm({ model, kind, fields, edit }: FormProps) {
  const takes = (field: keyof BoardColumnFragment) => kind.fields.includes(field);
  // A target or a function takes messages only as the opening of a conversation.
  const opens = takes("turns") && (!!fields.turns || !!fields.user || !!fields.messages?.length);
  return (
    <>
      {!takes("messages") && <p className="note">{kind.description}</p>}
      {takes("model") && (
        <ModelPicker value={{ providerId: fields.providerId, model: fields.model }} onChange={edit} />
      )}
      {takes("targetId") && (
        <EndpointPicker
          purpose="TARGET"
          value={fields.targetId ?? ""}
          onChange={(targetId) => edit({ targetId })}
        />
      )}
      {(takes("messages") || opens) && (
        <Section title="Messages">
          <MessagesEditor
            columnId={fields.id}
            value={fields.messages ?? []}
            onChange={(messages) => edit({ messages })}
          />
          <Variables model={model} />
          <Checkbox
            label="Jinja"
            hint="Loops, conditions and filters: {% for item in items %} {{ item | upper }} {% endfor %}"
            value={fields.template === "jinja"}
            onChange={(jinja) => edit({ template: jinja ? "jinja" : null })}
          />
        </Section>
      )}
      {takes("attachments") && (
        <Attachments
          offered={model.rows.fieldNames()}
          value={fields.attachments ?? []}
          onChange={(attachments) => edit({ attachments })}
        />
      )}
      {takes("output") && (
        <Section title="Output">
          <TemplateEditor
            label="Output"
            value={fields.output ?? ""}
            onChange={(output) => edit({ output })}
          />
          <Variables model={model} />
        </Section>
      )}
      <SchemaForm
        schema={kind.optionsSchema as ConfigSchema}
        value={(fields.options ?? {}) as JsonObject}
        onChange={(options) => edit({ options })}
      />
      {kind.name === "function" && (
        <FunctionParams
          name={functionOf(fields)}
          value={fields.params}
          onChange={(params) => edit({ params })}
        />
      )}
      {takes("params") && kind.name !== "function" && (
        <>
          <hr />
          <Parameters value={fields.params} onChange={(params) => edit({ params })} />
        </>
      )}
      {takes("responseFormat") && (
        <ResponseFormat
          value={fields.responseFormat}
          onChange={(responseFormat) => edit({ responseFormat })}
        />
      )}
      {takes("tools") && <ToolsEditor answers={takes("toolResults")} {...{ fields, edit }} />}
      {takes("turns") && <TurnsEditor {...{ fields, edit }} />}
    </>
  );
}

export function ColumnPanel({ model, column }: { model: BoardModel; column: BoardColumnFragment }) {
  const fields = useDraft(model.editor.columnDraft(column), column);
  const edit: FormProps["edit"] = (changes) => model.editor.editColumn(fields, changes);
  const readable = useCan("dataset.read_body");
  const editable = useCan("playground.update");
  const kind = useData(ColumnKindsDocument, {}).data?.columnKinds.find(
    ({ name }) => name === column.kindName,
  );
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
          <SelfSaving value={`column ${column.letter}`}>
            <TextField label="Name" value={fields.name} onChange={(name) => edit({ name })} />
            {kind && <KindForm {...{ model, kind, fields, edit }} />}
            <Extract value={fields.extract} onChange={(extract) => edit({ extract })} />
          </SelfSaving>
        </fieldset>
      ) : (
        <Notice>Your role may not read prompts.</Notice>
      )}
    </Panel>
  );
}
