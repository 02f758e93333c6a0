import { Camera, Trash2 } from "lucide-react";
import { Link } from "react-router";
import { mutate } from "../../api/client";
import { DeleteSnapshotDocument, SnapshotListDocument, type SnapshotListQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { count, moment } from "../../text/format";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { confirmThen } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";

function remove(id: string, name: string) {
  confirmThen({
    title: `Delete this snapshot of “${name}”?`,
    description: "Its link stops working. Boards that were forked from it stay.",
    submit: "Delete",
    onSubmit: () => mutate(DeleteSnapshotDocument, { id }),
  });
}

const COLUMNS: TableColumn<SnapshotListQuery["snapshots"]["nodes"][number]>[] = [
  { header: "Name", cell: ({ id, name }) => <Link to={`/s/${id}`}>{name}</Link> },
  { header: "Shared", cell: ({ createdAt }) => moment(createdAt) },
  { header: "Kept until", cell: ({ expiresAt }) => (expiresAt ? moment(expiresAt) : "No end") },
  { header: "Columns", kind: "number", cell: ({ columnCount }) => count(columnCount) },
  { header: "Rows", kind: "number", cell: ({ rowCount }) => count(rowCount) },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, name, url }) => (
      <>
        <CopyButton variant="quiet" small label={`Copy the link to ${name}`} text={url} />
        <Button
          variant="quiet"
          small
          icon={Trash2}
          label={`Delete ${name}`}
          needs="playground.delete"
          onClick={() => remove(id, name)}
        />
      </>
    ),
  },
];

export function SnapshotsPage() {
  const cursors = useCursors();
  return (
    <Page
      title="Snapshots"
      description="Boards as they were when they were shared. Opening one renews its time."
    >
      <Loaded from={useData(SnapshotListDocument, { after: cursors.after })}>
        {({ snapshots }) => (
          <>
            {snapshots.nodes.length ? (
              <Table label="Snapshots" columns={COLUMNS} items={snapshots.nodes} keyOf={({ id }) => id} />
            ) : (
              <EmptyState icon={Camera} title="Nothing is shared yet">
                Share, on a board, makes a read-only copy with its results and a link for your team.
              </EmptyState>
            )}
            <Pager cursors={cursors} page={snapshots.pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
