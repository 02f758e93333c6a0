import { type SyntheticEvent, useId, useState } from "react";
import { mutate } from "../../api/client";
import { messageOf } from "../../api/errors";
import {
  CheckProviderDocument,
  type CheckProviderMutation,
  type ProviderSettingsFragment as Provider,
} from "../../api/generated";
import { dollars } from "../../text/format";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Prose } from "../../ui/Prose";

type Check = NonNullable<CheckProviderMutation["checkProvider"]["check"]>;

const CAUSES: Record<NonNullable<Check["cause"]>, string> = {
  KEY: "The key is missing, refused or lacks access.",
  MODEL: "The model is not available.",
  ADDRESS: "The address does not work.",
  PROXY: "The proxy is in the way.",
  CERTIFICATE: "The certificate is not trusted.",
  QUOTA: "A limit or the credit is used up.",
  EXTRA: "A package is missing on the server.",
  OTHER: "The call failed.",
};

function Result({ check: { model, cause, message, remedy, latencyMs, cost } }: { check: Check }) {
  if (!cause) {
    const paid = cost === null ? "Its price is unknown" : `It cost ${dollars(cost)}`;
    return <Notice tone="good">{`\`${model}\` answered in ${latencyMs} ms. ${paid}.`}</Notice>;
  }
  return (
    <Notice tone="bad">
      <div className="stack">
        <strong>{CAUSES[cause]}</strong>
        {[message, remedy].map((text) => (
          <span key={text}>
            <Prose text={text ?? ""} />
          </span>
        ))}
      </div>
    </Notice>
  );
}

/** Nothing is called, or paid for, until its button is pressed. */
function CheckDialog({ provider }: { provider: Provider }) {
  const [model, setModel] = useState("");
  const [state, setState] = useState<{ busy?: boolean; check?: Check | null; failure?: string }>({});
  const formId = useId();
  function check(event: SyntheticEvent) {
    event.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    mutate(CheckProviderDocument, { id: provider.id, model }).then(
      ({ check }) => setState({ check }),
      (error: unknown) => setState({ failure: messageOf(error) }),
    );
  }
  return (
    <Dialog
      title={`Test “${provider.name}”`}
      description="One call of at most 16 output tokens, which is recorded as spend."
      footer={
        <Button variant="primary" busy={state.busy} type="submit" form={formId}>
          Make the call
        </Button>
      }
    >
      <form id={formId} onSubmit={check}>
        <TextField
          label="Model"
          placeholder={provider.defaultModel ?? "A cheap one that it lists"}
          value={model}
          onChange={setModel}
        />
      </form>
      {state.check && <Result check={state.check} />}
      {state.failure && <Notice tone="bad">{state.failure}</Notice>}
    </Dialog>
  );
}

export function CheckButton({ provider }: { provider: Provider }) {
  return (
    <Button
      small
      needs={["provider.manage", "playground.update"]}
      onClick={() => openDialog(<CheckDialog provider={provider} />)}
    >
      Test
    </Button>
  );
}
