import { Plus } from "lucide-react";
import { mutate } from "../../api/client";
import {
  AddRoleDocument,
  DeleteRoleDocument,
  EditRoleDocument,
  RoleListDocument,
  type RoleSettingsFragment,
} from "../../api/generated";
import { BROWSE, type Permission, useViewer } from "../../api/session";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { useForm } from "../../edits/useForm";
import { PagedList, useListPaging } from "../../parts/ListPage";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Section } from "../../ui/Page";
import type { TableColumn } from "../../ui/Table";
import { Choices } from "./Choices";
import { RowActions } from "./RowActions";

const PERMISSIONS: Record<Permission, string> = {
  "playground.get": "Read a board, run or anything else by its id",
  "playground.list": "List them",
  "dataset.read_body": "See rows, prompts and outputs",
  "playground.create": "Make boards, scorers and the rest",
  "playground.update": "Edit, run and score, which spends money",
  "playground.delete": "Delete",
  "experiment.run": "Run experiments over suites",
  "prompt.publish": "Publish named prompts, and move labels such as production",
  "prompt.fetch": "Fetch named prompts, as an application does",
  "review.label": "Label and comment, and see the rows and answers that reviews deal",
  "trace.send": "Send OpenTelemetry traces, without reading any",
  "spend.read": "See total spend, credit and markup. A result's own cost needs no permission",
  "provider.manage": "Manage providers",
  "endpoint.manage": "Manage endpoints",
  "webhook.manage": "Manage webhooks, which hear of every run’s verdicts and cost",
  "function.connect": "Connect functions, which get the rows that boards send them",
  "audit.read": "Read the audit log",
  "key.manage": "Manage keys, people and roles",
  "organization.manage": "Set credit, markup and the capture policy",
};

/** A key manages only the roles, and their keys, whose permissions it holds itself. */
export function needsOf(role: RoleSettingsFragment | undefined): Permission[] {
  return [...new Set(["key.manage", ...(role?.permissions ?? [])])] as Permission[];
}

function RoleDialog({ role }: { role?: RoleSettingsFragment }) {
  const held = useViewer().permissions;
  const { name = "", permissions = BROWSE.filter((one) => held.includes(one)) } = role ?? {};
  const form = useForm("The role", { name, permissions }, (changes, send) =>
    send(EditRoleDocument, { name, permissions, ...changes }),
  );
  const add = () => submit("The role", AddRoleDocument, form.values);
  return (
    <EditDialog
      form={form}
      wide
      title={role ? `Edit “${role.name}”` : "New role"}
      submit={role ? "Save" : "Make the role"}
      onSubmit={role ? form.save : add}
    >
      {!role && (
        <TextField
          label="Name"
          required
          hint="Lower-case letters, digits, `_`, `.` and `-`."
          {...form.bind("name")}
        />
      )}
      <Choices
        label="Permissions"
        options={Object.entries(PERMISSIONS).map(([name, hint]) => ({
          name,
          hint,
          disabled: !held.includes(name),
        }))}
        {...form.bind("permissions")}
      />
    </EditDialog>
  );
}

const COLUMNS: TableColumn<RoleSettingsFragment>[] = [
  { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
  {
    header: "Permissions",
    cell: ({ name, permissions }) =>
      name === "admin" ? (
        "All"
      ) : (
        <div className="row wrap">
          {Object.entries(PERMISSIONS).map(
            ([permission, hint]) =>
              permissions.includes(permission) && (
                <Badge key={permission} title={hint}>
                  {permission}
                </Badge>
              ),
          )}
        </div>
      ),
  },
  {
    header: "Actions",
    kind: "actions",
    cell: (role) =>
      role.builtIn ? (
        <span className="muted small">Built in</span>
      ) : (
        <RowActions
          name={role.name}
          editor={<RoleDialog role={role} />}
          needs={{ edit: needsOf(role), remove: needsOf(role) }}
          consequence="No key, person or invitation may still have it."
          remove={() => mutate(DeleteRoleDocument, { name: role.name })}
        />
      ),
  },
];

export function Roles() {
  const { variables, ...paging } = useListPaging();
  const add = (
    <Button small icon={Plus} needs="key.manage" onClick={() => openDialog(<RoleDialog />)}>
      New role
    </Button>
  );
  return (
    <Section title="Roles" actions={add}>
      <PagedList title="Roles" from={useData(RoleListDocument, variables)} {...paging} columns={COLUMNS} />
    </Section>
  );
}
