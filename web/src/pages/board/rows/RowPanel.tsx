import { Braces, Play, Trash2 } from "lucide-react";
import { useState } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useDraft } from "../../../edits/useDraft";
import { SelfSaving } from "../../../edits/useUnsaved";
import { RENDERED } from "../../../parts/ownInput";
import { ValueField } from "../../../parts/ValueField";
import { fieldName, isObject, keyOf } from "../../../text/json";
import { missingFields } from "../../../text/template";
import { Button } from "../../../ui/Button";
import { JsonField } from "../../../ui/fields";
import { Notice } from "../../../ui/Notice";
import { Panel } from "../../../ui/Panel";
import { Turns } from "../columns/TurnsEditor";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { attachedFields } from "./attaching";
import { AttachButton, AttachmentField } from "./AttachmentField";
import { fieldsOf, holdsTurns, inputFields, removeRow, turnsOf } from "./edits";
import { joinMetadata, RowScorers, splitMetadata } from "./RowScorers";

export function RowPanel({ model, row }: { model: BoardModel; row: BoardRowFragment }) {
  const shown = useDraft(model.editor.rowDraft(row), row);
  const { input, expectedOutput, metadata } = shown;
  const { scorers, rest } = splitMetadata(metadata);
  const edit = (changes: Partial<BoardRowFragment>) => model.editor.editRow(shown, changes);
  const [asJson, setAsJson] = useState(false);
  const board = useBoard(model);
  const fields = fieldsOf(shown);
  const missing = missingFields(inputFields(board), ["input", ...Object.keys(fields)]).map(keyOf);
  // A text becomes an object once another field is filled in.
  const byField = isObject(input) || missing.length > 0;

  function field(name: string) {
    const value = fields[name];
    const onChange = (given: unknown) =>
      edit({ input: isObject(input) || missing.includes(name) ? { ...fields, [name]: given } : given });
    const turns = holdsTurns(board, name) && turnsOf(value);
    return Array.isArray(turns) && turns.every((turn) => typeof turn === "string") ? (
      <div key={name} className="stack tight" role="group" aria-label={name}>
        <span className="message-role">{name}</span>
        <Turns {...{ turns, onChange }} />
      </div>
    ) : (
      <AttachmentField key={name} field={fieldName(name)} {...{ model, row, value, onChange }}>
        <ValueField label={name} asJson={false} {...{ value, onChange }} />
      </AttachmentField>
    );
  }

  const editable = useCan("playground.update");
  const readable = useCan("dataset.read_body");
  const needs = "playground.update";
  const actions = (
    <>
      <Button small icon={Play} needs={needs} onClick={() => model.runner.run({ rowIds: [row.id] })}>
        Run row
      </Button>
      <Button
        variant="quiet"
        small
        icon={Braces}
        label="Edit as JSON"
        aria-pressed={asJson}
        onClick={() => setAsJson(!asJson)}
      />
      <Button
        variant="quiet"
        small
        icon={Trash2}
        label="Remove the row"
        needs={needs}
        onClick={() => removeRow(model, row)}
      />
    </>
  );
  return (
    <Panel title={`Row ${row.index + 1}`} actions={actions} onClose={() => model.opened.set(null)}>
      {readable ? (
        <fieldset className="stack" disabled={!editable}>
          <SelfSaving value={`row ${row.index + 1}`}>
            {byField && !asJson ? (
              [...Object.keys(fields), ...missing].filter((name) => name !== RENDERED).map(field)
            ) : (
              <ValueField
                label="Input"
                asJson={asJson}
                value={input}
                onChange={(value) => edit({ input: value })}
              />
            )}
            {RENDERED in fields && (
              <Notice>
                Some columns send prompts that were finished on import, which editing a field does not change.
                Edit as JSON to see them.
              </Notice>
            )}
            {!(byField && attachedFields(board).length > 0) && (
              <div className="row">
                <AttachButton {...{ model, row }} />
              </div>
            )}
            <hr />
            <ValueField
              label="Expected output"
              asJson={asJson}
              value={expectedOutput}
              onChange={(value) => edit({ expectedOutput: value === "" ? null : value })}
            />
            <JsonField
              label="Metadata"
              hint="No model is shown this."
              objectOnly={scorers.length > 0}
              value={rest}
              onChange={(value) => edit({ metadata: joinMetadata(scorers, value) })}
            />
            <RowScorers metadata={metadata} onChange={(value) => edit({ metadata: value })} />
          </SelfSaving>
        </fieldset>
      ) : (
        <Notice>Your role may not read rows.</Notice>
      )}
    </Panel>
  );
}
