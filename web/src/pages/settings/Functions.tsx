import { SquareFunction } from "lucide-react";
import { mutate } from "../../api/client";
import { DeleteFunctionDocument, type FunctionChoicesQuery } from "../../api/generated";
import { useFunctionList } from "../../parts/FunctionPicker";
import { words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Table, type TableColumn } from "../../ui/Table";
import { DeleteButton } from "./RowActions";

const COLUMNS: TableColumn<FunctionChoicesQuery["functions"][number]>[] = [
  { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
  { header: "Serves as", cell: ({ role }) => words(role) },
  { header: "Version", cell: ({ version }) => version },
  {
    header: "State",
    cell: ({ connected }) => (connected ? "Connected" : <Badge tone="warn">Offline</Badge>),
  },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, name, connected }) =>
      !connected && (
        <DeleteButton
          name={name}
          needs="function.connect"
          consequence="Boards that call it cannot run until it is connected again. Their results stay."
          remove={() => mutate(DeleteFunctionDocument, { id })}
        />
      ),
  },
];

export function Functions() {
  return (
    <Page title="Functions" description="Your own code, which runs where it was started.">
      <Loaded from={useFunctionList()}>
        {({ functions }) =>
          functions.length ? (
            <Table label="Functions" columns={COLUMNS} items={functions} keyOf={({ id }) => id} />
          ) : (
            <EmptyState icon={SquareFunction} title="No function yet">
              Where the code is, run <code>proofboard connect FILE:FUNCTION --server URL</code>.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
