import { Plus, Webhook } from "lucide-react";
import { mutate } from "../../api/client";
import {
  DeleteEndpointDocument,
  EndpointListDocument,
  type EndpointSettingsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { count, dollars, UNKNOWN } from "../../text/format";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import type { TableColumn } from "../../ui/Table";
import { EndpointDialog } from "./EndpointDialog";
import { RowActions } from "./RowActions";

const COLUMNS: TableColumn<EndpointSettingsFragment>[] = [
  { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
  { header: "Serves as", cell: ({ purpose }) => (purpose === "TARGET" ? "Target" : "Remote scorer") },
  {
    header: "URL",
    cell: ({ url }) => (
      <span className="settings-address muted truncate" title={url ?? undefined}>
        {url ?? UNKNOWN}
      </span>
    ),
  },
  { header: "Price of a call", kind: "number", cell: ({ callPrice }) => dollars(callPrice) },
  { header: "Calls at once", kind: "number", cell: ({ concurrency }) => count(concurrency) },
  {
    header: "Actions",
    kind: "actions",
    cell: (endpoint) => (
      <RowActions
        name={endpoint.name}
        editor={<EndpointDialog endpoint={endpoint} />}
        needs={{ edit: "endpoint.manage", remove: "endpoint.manage" }}
        consequence="Columns and scorers that call it cannot run until they name another. Their results stay."
        remove={() => mutate(DeleteEndpointDocument, { id: endpoint.id })}
      />
    ),
  },
];

export function Endpoints() {
  const { variables, ...paging } = useListPaging();
  const add = (
    <Button
      variant="primary"
      icon={Plus}
      needs="endpoint.manage"
      onClick={() => openDialog(<EndpointDialog />)}
    >
      Add an endpoint
    </Button>
  );
  return (
    <ListPage
      title="Endpoints"
      description="Your own systems, called over HTTP."
      actions={add}
      from={useData(EndpointListDocument, variables)}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: Webhook,
        title: "No endpoint yet",
        actions: add,
        children:
          "A target answers a board’s rows beside the prompts. A remote scorer grades outputs with your own code.",
      }}
    />
  );
}
