import { Plus } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { AddKeyDocument, KeyListDocument, RevokeKeyDocument, RoleChoicesDocument } from "../../api/generated";
import { useCan, useDenial } from "../../api/session";
import { useData } from "../../api/useData";
import { moment } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { confirmThen, Dialog, FormDialog, openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Picker } from "../../ui/Picker";
import { Table } from "../../ui/Table";
import { needsOf, Roles } from "./Roles";

function Secret({ secret, role }: { secret: string; role: string }) {
  const link = `${location.origin}${role === "dashboard" ? "/wall" : "/"}#key=${secret}`;
  const footer = (
    <>
      <CopyButton text={link}>Copy a sign-in link</CopyButton>
      <CopyButton variant="primary" text={secret}>
        Copy the key
      </CopyButton>
    </>
  );
  return (
    <Dialog
      title="Copy the new key"
      description="It is shown only this once. Whoever has it, or the link, acts as its role."
      footer={footer}
    >
      <input
        className="mono"
        aria-label="The key"
        readOnly
        value={secret}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}

function KeyDialog() {
  const roles = useData(RoleChoicesDocument, {}).data?.roles ?? [];
  const denial = useDenial();
  const [name, setName] = useState("");
  const [chosen, setRole] = useState<string>();
  const role = chosen ?? roles.find((one) => !denial(needsOf(one)))?.name ?? "";

  async function save() {
    const { secret } = await mutate(AddKeyDocument, { input: { name, role } });
    if (secret) openDialog(<Secret {...{ secret, role }} />);
  }

  return (
    <FormDialog title="New key" submit="Make the key" onSubmit={save}>
      <TextField label="Name" required hint="Who or what will hold it." value={name} onChange={setName} />
      <Picker
        label="Role"
        value={role}
        onChange={setRole}
        options={roles.map((one) => ({
          value: one.name,
          label: one.name,
          disabled: !!denial(needsOf(one)),
        }))}
      />
    </FormDialog>
  );
}

function revoke(id: string, name: string, own: boolean) {
  confirmThen({
    title: `Revoke “${name}”?`,
    description: own
      ? "This is the key that you are using, so you will be signed out."
      : "It stops working at once, and for good.",
    submit: "Revoke",
    onSubmit: () => mutate(RevokeKeyDocument, { id }),
  });
}

function KeyTable() {
  const roles = useData(RoleChoicesDocument, {}).data?.roles;
  const cursors = useCursors();
  return (
    <Loaded from={useData(KeyListDocument, { after: cursors.after })}>
      {({ apiKeys, viewer }) => (
        <>
          <Table
            label="Keys"
            items={apiKeys.nodes}
            keyOf={({ id }) => id}
            columns={[
              {
                header: "Name",
                cell: ({ id, name }) => (
                  <div className="row">
                    <strong>{name}</strong>
                    {id === viewer.keyId && <Badge tone="info">this key</Badge>}
                  </div>
                ),
              },
              {
                header: "Role",
                cell: ({ role, serverAdmin }) => (serverAdmin ? `${role}, of the server too` : role),
              },
              {
                header: "Made",
                cell: ({ createdAt, authorName }) => (
                  <>
                    {moment(createdAt)}
                    <div className="note">{authorName}</div>
                  </>
                ),
              },
              {
                header: "Actions",
                kind: "actions",
                cell: ({ id, name, role }) => (
                  <Button
                    small
                    needs={needsOf(roles?.find((one) => one.name === role))}
                    aria-label={`Revoke ${name}`}
                    onClick={() => revoke(id, name, id === viewer.keyId)}
                  >
                    Revoke
                  </Button>
                ),
              },
            ]}
          />
          <Pager cursors={cursors} page={apiKeys.pageInfo} />
        </>
      )}
    </Loaded>
  );
}

export function Keys() {
  const add = (
    <Button variant="primary" icon={Plus} needs="key.manage" onClick={() => openDialog(<KeyDialog />)}>
      New key
    </Button>
  );
  return (
    <Page
      title="Keys and roles"
      description="A key lets a script, a dashboard or someone without an account in. Its role says what it may do."
      actions={add}
    >
      {useCan("key.manage") && <KeyTable />}
      <Roles />
    </Page>
  );
}
