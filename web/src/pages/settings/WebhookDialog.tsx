import { mutate } from "../../api/client";
import {
  AddWebhookDocument,
  EditWebhookDocument,
  type WebhookEvent,
  type WebhookSettingsFragment,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { useForm } from "../../edits/useForm";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Checkbox, TextField } from "../../ui/fields";
import { Choices } from "./Choices";

/** `name` is the `type` that a receiver sees. */
export const EVENTS: Record<WebhookEvent, { name: string; hint: string }> = {
  RUN_ENDED: { name: "run.ended", hint: "A run completed, failed or was cancelled" },
  RUN_DECIDED: { name: "run.decided", hint: "A run completed with a conclusive verdict" },
  BUDGET_EXHAUSTED: { name: "budget.exhausted", hint: "A budget or the credit cut a run short" },
  PROMPT_LABEL_MOVED: { name: "prompt.label_moved", hint: "A named prompt’s label was moved" },
  TEST: { name: "webhook.test", hint: "Sent by hand" },
};
const CHOICES = (Object.keys(EVENTS) as WebhookEvent[]).filter((event) => event !== "TEST");

export function showSecret(secret: string | null): void {
  if (!secret) return;
  const copy = (
    <CopyButton variant="primary" text={secret}>
      Copy the secret
    </CopyButton>
  );
  openDialog(
    <Dialog
      title="Copy the signing secret"
      description="It is shown only this once. The receiver checks each request with it and a Standard Webhooks library."
      footer={copy}
    >
      <input
        className="mono"
        aria-label="The secret"
        readOnly
        value={secret}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>,
  );
}

export function WebhookDialog({ webhook }: { webhook?: WebhookSettingsFragment }) {
  const { name = "", url = "", events = CHOICES, enabled = true } = webhook ?? {};
  const form = useForm("The webhook", { name, url, events, enabled }, (changes, send) =>
    send(EditWebhookDocument, { id: webhook?.id ?? "", ...changes }),
  );
  const add = async () => showSecret((await mutate(AddWebhookDocument, { input: form.values })).secret);
  return (
    <EditDialog
      form={form}
      title={webhook ? `Edit “${webhook.name}”` : "Add a webhook"}
      submit={webhook ? "Save" : "Add"}
      onSubmit={webhook ? form.save : add}
    >
      <TextField label="Name" required {...form.bind("name")} />
      <TextField
        label="URL"
        required
        hint="Events are posted here as JSON, with names, verdicts and costs, but no rows, prompts or outputs."
        {...form.bind("url")}
      />
      {webhook && (
        <Checkbox
          label="Turned on"
          hint="Turning it off gives up its pending deliveries. Events are not kept for it meanwhile."
          {...form.bind("enabled")}
        />
      )}
      <Choices
        label="Events"
        options={CHOICES.map((event) => EVENTS[event])}
        value={form.values.events.map((event) => EVENTS[event].name)}
        onChange={(names) => form.set({ events: CHOICES.filter((one) => names.includes(EVENTS[one].name)) })}
      />
    </EditDialog>
  );
}
