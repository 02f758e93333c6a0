import { ChevronDown, Columns3, FileText, MessageSquareText, Server, Shapes, Tag } from "lucide-react";
import { useState } from "react";
import { ColumnKindsDocument } from "../../../api/generated";
import { useData } from "../../../api/useData";
import { EndpointPicker } from "../../../parts/EndpointPicker";
import { FormDialog, openDialog } from "../../../ui/Dialog";
import { Select, TextField } from "../../../ui/fields";
import { Menu } from "../../../ui/Menu";
import { NamedPromptDialog } from "../../prompts/NamedPromptDialog";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { addColumn } from "./edits";

// These have menu items of their own, or come from a file. Any other kind is added empty, and filled in on its panel.
const NOT_ADDED_EMPTY = ["prompt", "recorded", "target", "prefilled"];

function RecordedDialog({ model }: { model: BoardModel }) {
  const names = model.rows.fieldNames();
  const [field, setField] = useState(names.at(-1) ?? "");
  const control = {
    label: "The field that holds the output",
    required: true,
    value: field,
    onChange: setField,
  };
  return (
    <FormDialog
      title="Add a recorded column"
      description="Answers that the rows already hold, such as production's, are scored and compared without any call."
      submit="Add column"
      onSubmit={() => addColumn(model, { name: field, output: `{{${field}}}` })}
    >
      {names.length ? (
        <Select {...control} options={names.map((name) => ({ value: name, label: name }))} />
      ) : (
        <TextField
          {...control}
          placeholder="answer"
          hint="Import a file that has such a header to fill it."
        />
      )}
    </FormDialog>
  );
}

function TargetDialog({ model }: { model: BoardModel }) {
  const [targetId, setTargetId] = useState("");
  return (
    <FormDialog
      title="Add the target column"
      description="Your whole system, behind an HTTP endpoint. Each row runs three times under each of its conditions."
      submit="Add column"
      disabled={!targetId}
      onSubmit={() => addColumn(model, { targetId })}
    >
      <EndpointPicker purpose="TARGET" value={targetId} onChange={setTargetId} />
    </FormDialog>
  );
}

export function AddColumn({ model }: { model: BoardModel }) {
  const present = useBoard(model).columns.map(({ kindName }) => kindName);
  const hasTarget = present.includes("target");
  const kinds = useData(ColumnKindsDocument, {}).data?.columnKinds ?? [];
  return (
    <Menu
      button={{
        variant: "quiet",
        icon: Columns3,
        needs: "playground.update",
        children: (
          <>
            Add column <ChevronDown aria-hidden />
          </>
        ),
      }}
      items={[
        { label: "Prompt", hint: "a copy of the last", icon: MessageSquareText, run: () => addColumn(model) },
        {
          label: "Named prompt…",
          hint: "such as production's",
          icon: Tag,
          needs: ["playground.list", "dataset.read_body"],
          run: () => openDialog(<NamedPromptDialog model={model} />),
        },
        {
          label: "Recorded outputs…",
          icon: FileText,
          run: () => openDialog(<RecordedDialog model={model} />),
        },
        {
          label: "Your system…",
          hint: hasTarget ? "one at most" : "the target",
          icon: Server,
          disabled: hasTarget,
          run: () => openDialog(<TargetDialog model={model} />),
        },
        ...kinds
          .filter(({ name }) => !NOT_ADDED_EMPTY.includes(name))
          .map(({ name, title, onePerBoard }) => ({
            label: title,
            icon: Shapes,
            disabled: onePerBoard && present.includes(name),
            run: () => addColumn(model, { kindName: name }),
          })),
      ]}
    />
  );
}
