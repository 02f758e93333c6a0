import { ArrowLeft, KeyRound, Send } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import {
  type DeliveryFragment,
  DeliveryListDocument,
  RedeliverDocument,
  RotateWebhookSecretDocument,
  TestWebhookDocument,
} from "../../api/generated";
import { refetch } from "../../api/refetch";
import { useData } from "../../api/useData";
import { NotFound } from "../../shell/ErrorPages";
import { count, duration, moment, UNKNOWN } from "../../text/format";
import { jsonText } from "../../text/json";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { confirmThen, Dialog, openDialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { toastError } from "../../ui/toasts";
import { EVENTS, showSecret } from "./WebhookDialog";

const READ_AGAIN_MS = 2_000;

/** No subscription tells of deliveries. */
export function useFreshDeliveries(): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetch(["Webhook"]), READ_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
}

export function DeliveryStatus({ delivery: { status, attempts } }: { delivery: DeliveryFragment }) {
  if (status === "DELIVERED") return <Badge tone="good">Delivered</Badge>;
  if (status === "FAILED") return <Badge tone="bad">Failed</Badge>;
  return attempts.at(-1)?.error ? <Badge tone="warn">Retrying</Badge> : <Badge tone="info">Sending</Badge>;
}

function resultOf(attempt: DeliveryFragment["attempts"][number] | undefined): string {
  return attempt ? (attempt.error ?? `The receiver answered ${attempt.statusCode}.`) : UNKNOWN;
}

function DeliveryDialog({ delivery: { id, event, attempts, payload } }: { delivery: DeliveryFragment }) {
  return (
    <Dialog wide title={EVENTS[event].name} description={`webhook-id: ${id}`}>
      {attempts.length > 0 && (
        <Table
          label="Attempts"
          items={attempts}
          keyOf={(_, index) => index}
          columns={[
            { header: "Sent", cell: ({ startedAt }) => moment(startedAt) },
            { header: "Result", cell: resultOf },
            { header: "Took", kind: "number", cell: ({ latencyMs }) => duration(latencyMs) },
          ]}
        />
      )}
      <pre className="webhook-payload mono">{jsonText(payload, 2)}</pre>
    </Dialog>
  );
}

const COLUMNS: TableColumn<DeliveryFragment>[] = [
  { header: "Event", cell: ({ event }) => <strong>{EVENTS[event].name}</strong> },
  { header: "Happened", cell: ({ createdAt }) => moment(createdAt) },
  { header: "Status", cell: (delivery) => <DeliveryStatus delivery={delivery} /> },
  {
    header: "Last result",
    cell: ({ attempts, nextAttemptAt }) => (
      <span>
        {resultOf(attempts.at(-1))}
        {nextAttemptAt && attempts.at(-1)?.error && ` Next attempt: ${moment(nextAttemptAt)}.`}
      </span>
    ),
  },
  { header: "Attempts", kind: "number", cell: ({ attempts }) => count(attempts.length) },
  {
    header: "Actions",
    kind: "actions",
    cell: (delivery) => (
      <>
        <Button small variant="quiet" onClick={() => openDialog(<DeliveryDialog delivery={delivery} />)}>
          Details
        </Button>
        <Button small onClick={() => void mutate(RedeliverDocument, { id: delivery.id }).catch(toastError)}>
          Redeliver
        </Button>
      </>
    ),
  },
];

function rotate(id: string): void {
  confirmThen({
    title: "Replace the signing secret?",
    description: "The old one signs beside the new one for 24 hours. Give the receiver the new one by then.",
    submit: "Replace",
    onSubmit: async () => showSecret((await mutate(RotateWebhookSecretDocument, { id })).secret),
  });
}

export function Deliveries({ id }: { id: string }) {
  const [onlyFailed, setOnlyFailed] = useState(false);
  const status = onlyFailed ? "FAILED" : null;
  const cursors = useCursors(status);
  const from = useData(DeliveryListDocument, { id, status, after: cursors.after });
  const shown = from.data?.webhook;
  useFreshDeliveries();
  if (shown === null) return <NotFound />;
  const actions = (
    <>
      <Button icon={KeyRound} onClick={() => rotate(id)}>
        Replace the secret
      </Button>
      <Button
        variant="primary"
        icon={Send}
        onClick={() => void mutate(TestWebhookDocument, { id }).catch(toastError)}
      >
        Send a test
      </Button>
    </>
  );
  return (
    <Page title={shown?.name ?? "Webhook"} description="Its deliveries, latest first." actions={actions}>
      <div className="stack">
        <div className="row wrap">
          <Link className="row grow" to="/settings/webhooks">
            <ArrowLeft aria-hidden /> All webhooks
          </Link>
          <Checkbox label="Only failed" value={onlyFailed} onChange={setOnlyFailed} />
        </div>
        {shown?.enabled === false && <Notice tone="warn">It is turned off, so it gets no new events.</Notice>}
        <Loaded from={from}>
          {({ webhook }) =>
            webhook && (
              <>
                {webhook.deliveries.nodes.length ? (
                  <Table
                    label="Deliveries"
                    columns={COLUMNS}
                    items={webhook.deliveries.nodes}
                    keyOf={(one) => one.id}
                  />
                ) : (
                  <p className="block muted">
                    {onlyFailed ? "None has failed." : "Nothing has been sent yet."}
                  </p>
                )}
                <Pager cursors={cursors} page={webhook.deliveries.pageInfo} />
              </>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
