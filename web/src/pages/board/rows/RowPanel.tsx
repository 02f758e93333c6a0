import { Braces, Play, Trash2 } from "lucide-react";
import { useState } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { ValueField } from "../../../parts/ValueField";
import { isObject } from "../../../text/json";
import { missingFields } from "../../../text/template";
import { Button } from "../../../ui/Button";
import { JsonField } from "../../../ui/fields";
import { Notice } from "../../../ui/Notice";
import { Panel } from "../../../ui/Panel";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { useDraft } from "../state/useDraft";
import { inputFields, removeRow } from "./edits";

export function RowPanel({ model, row }: { model: BoardModel; row: BoardRowFragment }) {
  const [{ input, expectedOutput, metadata }, edit] = useDraft(model.editor.rowDraft(row), row);
  const [asJson, setAsJson] = useState(false);
  const read = inputFields(useBoard(model));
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
          {isObject(input) && !asJson ? (
            [...Object.keys(input), ...missingFields(read, ["input", ...Object.keys(input)])].map((name) => (
              <ValueField
                key={name}
                label={name}
                asJson={false}
                value={input[name]}
                onChange={(value) => edit({ input: { ...input, [name]: value } })}
              />
            ))
          ) : (
            <ValueField
              label="Input"
              asJson={asJson}
              value={input}
              onChange={(value) => edit({ input: value })}
            />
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
            value={metadata}
            onChange={(value) => edit({ metadata: value })}
          />
        </fieldset>
      ) : (
        <Notice>This key may not read rows.</Notice>
      )}
    </Panel>
  );
}
