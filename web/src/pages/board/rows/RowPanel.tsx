import { Braces, Play, Trash2 } from "lucide-react";
import { useState } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { useDraft } from "../../../edits/useDraft";
import { SelfSaving } from "../../../edits/useUnsaved";
import { ValueField } from "../../../parts/ValueField";
import { fieldName, isObject, type JsonObject, keyOf } from "../../../text/json";
import { missingFields } from "../../../text/template";
import { Button } from "../../../ui/Button";
import { JsonField } from "../../../ui/fields";
import { Notice } from "../../../ui/Notice";
import { Panel } from "../../../ui/Panel";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { attachedFields } from "./attaching";
import { AttachButton, AttachmentField } from "./AttachmentField";
import { inputFields, removeRow } from "./edits";
import { joinMetadata, RowScorers, splitMetadata } from "./RowScorers";

export function RowPanel({ model, row }: { model: BoardModel; row: BoardRowFragment }) {
  const shown = useDraft(model.editor.rowDraft(row), row);
  const { input, expectedOutput, metadata } = shown;
  const { scorers, rest } = splitMetadata(metadata);
  const edit = (changes: Partial<BoardRowFragment>) => model.editor.editRow(shown, changes);
  const [asJson, setAsJson] = useState(false);
  const board = useBoard(model);
  const [read, isSent] = [inputFields(board), attachedFields(board).length > 0];
  const bound = (fields: JsonObject, name: string) => ({
    value: fields[name],
    onChange: (value: unknown) => edit({ input: { ...fields, [name]: value } }),
  });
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
            {isObject(input) && !asJson ? (
              [
                ...Object.keys(input),
                ...missingFields(read, ["input", ...Object.keys(input)]).map(keyOf),
              ].map((name) => (
                <AttachmentField
                  key={name}
                  {...{ model, row }}
                  field={fieldName(name)}
                  {...bound(input, name)}
                >
                  <ValueField label={name} asJson={false} {...bound(input, name)} />
                </AttachmentField>
              ))
            ) : (
              <ValueField
                label="Input"
                asJson={asJson}
                value={input}
                onChange={(value) => edit({ input: value })}
              />
            )}
            {!(isObject(input) && isSent) && (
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
        <Notice>This key may not read rows.</Notice>
      )}
    </Panel>
  );
}
