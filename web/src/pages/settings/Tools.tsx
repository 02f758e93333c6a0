import { Plus, Wrench } from "lucide-react";
import { mutate } from "../../api/client";
import {
  AddToolDocument,
  DeleteToolDocument,
  EditToolDocument,
  ToolListDocument,
  type ToolSettingsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { asText, isObject } from "../../text/json";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { JsonField } from "../../ui/fields";
import type { TableColumn } from "../../ui/Table";
import { RowActions } from "./RowActions";

const EXAMPLE = {
  type: "function",
  function: {
    name: "look_up_order",
    description: "Gives the status of an order.",
    parameters: { type: "object", properties: { order_id: { type: "string" } } },
  },
};

function ToolDialog({ tool }: { tool?: ToolSettingsFragment }) {
  const form = useForm("The tool", { definition: tool ? tool.definition : EXAMPLE }, (changes, send) =>
    send(EditToolDocument, { id: tool?.id ?? "", definition: changes.definition }),
  );
  const add = () => submit("The tool", AddToolDocument, form.values);
  return (
    <EditDialog
      form={form}
      title={tool ? `Edit “${tool.name}”` : "Add a tool"}
      submit={tool ? "Save" : "Add"}
      onSubmit={tool ? form.save : add}
    >
      <JsonField
        label="Definition"
        required
        rows={16}
        hint="In OpenAI’s form, for every provider."
        {...form.bind("definition")}
      />
    </EditDialog>
  );
}

const COLUMNS: TableColumn<ToolSettingsFragment>[] = [
  { header: "Name", cell: ({ name }) => <code>{name}</code> },
  {
    header: "Description",
    cell: ({ definition }) =>
      isObject(definition) && isObject(definition.function)
        ? asText(definition.function.description).slice(0, 300)
        : "",
  },
  {
    header: "Actions",
    kind: "actions",
    cell: (tool) => (
      <RowActions
        name={tool.name}
        editor={<ToolDialog tool={tool} />}
        needs={{ edit: ["playground.update", "dataset.read_body"], remove: "playground.delete" }}
        consequence="Columns that offer it keep their copies."
        remove={() => mutate(DeleteToolDocument, { id: tool.id })}
      />
    ),
  },
];

export function Tools() {
  const { variables, ...paging } = useListPaging();
  const add = (
    <Button
      variant="primary"
      icon={Plus}
      needs="playground.create"
      onClick={() => openDialog(<ToolDialog />)}
    >
      Add a tool
    </Button>
  );
  return (
    <ListPage
      title="Tools"
      description="Definitions that any column can copy. A call is only recorded, unless the column gives the tool a result."
      actions={add}
      from={useData(ToolListDocument, variables)}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: Wrench,
        title: "No tool yet",
        actions: add,
        children: "Keep a function’s definition here, and offer it to a model from a column’s settings.",
      }}
    />
  );
}
