import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Data } from "../api/useData";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Pager, type useCursors } from "../ui/Pager";
import { Table, type TableColumn } from "../ui/Table";

interface Props<Item> {
  title: string;
  description: string;
  /** Beside the title, once there are items. */
  actions: ReactNode;
  from: Data<{ list: { nodes: Item[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } } }>;
  cursors: ReturnType<typeof useCursors>;
  columns: readonly TableColumn<Item>[];
  empty: { icon: LucideIcon; title: string; actions: ReactNode; children: ReactNode };
}

/** A page that is one paged table, from a query whose connection has the alias `list`. */
export function ListPage<Item extends { id: string }>(props: Props<Item>) {
  const { title, description, actions, from, cursors, columns, empty } = props;
  return (
    <Page {...{ title, description }} actions={!!from.data?.list.nodes.length && actions}>
      <Loaded from={from}>
        {({ list }) => (
          <>
            {list.nodes.length ? (
              <Table label={title} columns={columns} items={list.nodes} keyOf={({ id }) => id} />
            ) : (
              <EmptyState {...empty} />
            )}
            <Pager cursors={cursors} page={list.pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
