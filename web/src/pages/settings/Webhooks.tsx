import { BellRing, Plus } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { mutate } from "../../api/client";
import { DeleteWebhookDocument, type ListedWebhookFragment, WebhookListDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { UNKNOWN } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import type { TableColumn } from "../../ui/Table";
import { Deliveries, DeliveryStatus, useFreshDeliveries } from "./Deliveries";
import { RowActions } from "./RowActions";
import { EVENTS, WebhookDialog } from "./WebhookDialog";

const COLUMNS: TableColumn<ListedWebhookFragment>[] = [
  {
    header: "Name",
    cell: ({ id, name, enabled }) => (
      <div className="row">
        <Link to={`?id=${id}`}>
          <strong>{name}</strong>
        </Link>
        {!enabled && <Badge>off</Badge>}
      </div>
    ),
  },
  {
    header: "URL",
    cell: ({ url }) => (
      <span className="settings-address muted truncate" title={url}>
        {url}
      </span>
    ),
  },
  { header: "Events", cell: ({ events }) => events.map((event) => EVENTS[event].name).join(", ") },
  {
    header: "Last delivery",
    cell: ({ deliveries: { nodes } }) => (nodes[0] ? <DeliveryStatus delivery={nodes[0]} /> : UNKNOWN),
  },
  {
    header: "Actions",
    kind: "actions",
    cell: (webhook) => (
      <RowActions
        name={webhook.name}
        editor={<WebhookDialog webhook={webhook} />}
        needs={{ edit: "webhook.manage", remove: "webhook.manage" }}
        consequence="Its secret and its deliveries go with it, the pending ones too."
        remove={() => mutate(DeleteWebhookDocument, { id: webhook.id })}
      />
    ),
  },
];

function WebhookList() {
  const { variables, ...paging } = useListPaging();
  useFreshDeliveries();
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => openDialog(<WebhookDialog />)}>
      Add a webhook
    </Button>
  );
  return (
    <ListPage
      title="Webhooks"
      description="Signed requests that tell your own systems what happened. Open one to see and test its deliveries."
      actions={add}
      from={useData(WebhookListDocument, variables)}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: BellRing,
        title: "No webhook yet",
        actions: add,
        children:
          "Hear when a run ends, a comparison is decided, a budget is hit or a prompt’s label is moved.",
      }}
    />
  );
}

export function Webhooks() {
  const id = useSearchParams()[0].get("id");
  return id ? <Deliveries key={id} id={id} /> : <WebhookList />;
}
