import { useState } from "react";
import { mutate, query } from "../../api/client";
import { discardFile, sendFile } from "../../api/files";
import {
  AddKeyDocument,
  AddRoleDocument,
  ImportLabelsDocument,
  RoleChoicesDocument,
} from "../../api/generated";
import { plural } from "../../text/format";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog, FormDialog, openDialog } from "../../ui/Dialog";
import { Checkbox, Field, TextField } from "../../ui/fields";
import { toast } from "../../ui/toasts";

export function ImportDialog({ reviewId }: { reviewId: string }) {
  const [source, setSource] = useState<File>();
  const [random, setRandom] = useState(false);

  async function send() {
    if (!source) return;
    const file = await sendFile(source);
    const { imported } = await mutate(ImportLabelsDocument, { input: { reviewId, file, random } }).finally(
      () => void discardFile(file),
    );
    toast(`Imported ${plural(imported ?? 0, "label")}.`);
  }

  return (
    <FormDialog title="Import labels" submit="Import" disabled={!source} onSubmit={send}>
      <Field
        label="File"
        hint="CSV, xlsx or JSON Lines with `row`, `column` and `label`, and optionally `note` and `author`. An export of the board’s results with a `label` column will do."
      >
        {(attributes) => (
          <input type="file" {...attributes} onChange={({ target }) => setSource(target.files?.[0])} />
        )}
      </Field>
      <Checkbox
        label="These rows were chosen at random"
        hint="Only then do the labels correct the verdict. Rows that someone picked would bias it."
        value={random}
        onChange={setRandom}
      />
    </FormDialog>
  );
}

/** A role that may only review, which is made if there is none. */
async function reviewerRole(): Promise<string> {
  const { roles } = await query(RoleChoicesDocument, {});
  const fitting = roles.find(({ permissions }) => permissions.join() === "review.label");
  if (fitting) return fitting.name;
  const name = roles.some((role) => role.name === "reviewer") ? "only-reviews" : "reviewer";
  await mutate(AddRoleDocument, { input: { name, permissions: ["review.label"] } });
  return name;
}

function Invitation({ link }: { link: string }) {
  return (
    <Dialog
      title="Send this link"
      description="It is shown only this once. Revoke its key under Settings."
      footer={
        <CopyButton variant="primary" text={link}>
          Copy the link
        </CopyButton>
      }
    >
      <input
        className="mono"
        aria-label="The link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}

export function InviteDialog({ reviewId }: { reviewId: string }) {
  const [name, setName] = useState("");

  async function invite() {
    const { secret } = await mutate(AddKeyDocument, { input: { name, role: await reviewerRole() } });
    openDialog(<Invitation link={`${location.origin}/reviews/${reviewId}/label#key=${secret ?? ""}`} />);
  }

  return (
    <FormDialog
      title="Invite a reviewer"
      description="Makes a key that can label the rows of any review, and sees no columns, scores or results."
      submit="Make the link"
      onSubmit={invite}
    >
      <TextField label="Name" required hint="Their labels carry it." value={name} onChange={setName} />
    </FormDialog>
  );
}
