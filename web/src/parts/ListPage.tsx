import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Data } from "../api/useData";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { type Cursors, Pager, useCursors } from "../ui/Pager";
import { type Search, SearchInput, SHORT_LIST } from "../ui/Picker";
import { Table, type TableColumn } from "../ui/Table";
import { useSettled } from "./useSearch";

/** The page and the search of a list, with the `variables` that ask for them. */
export function useListPaging() {
  const [text, setText] = useState("");
  const search = useSettled(text.trim()) || null;
  const cursors = useCursors(search);
  return { cursors, search: { text, setText }, variables: { search, after: cursors.after } };
}

interface ListProps<Item> {
  title: string;
  from: Data<{ list: { nodes: Item[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } } }>;
  cursors: Cursors;
  search?: Pick<Search, "text" | "setText">;
  columns: readonly TableColumn<Item>[];
  empty?: { icon: LucideIcon; title: string; actions?: ReactNode; children: ReactNode };
}

type Keyed = { id: string } | { name: string };

/** A paged table, from a query whose connection has the alias `list`. A long one can be searched. */
export function PagedList<Item extends Keyed>({
  title,
  from,
  cursors,
  search,
  columns,
  empty,
}: ListProps<Item>) {
  const [long, setLong] = useState(false);
  if (!long && (from.data?.list.nodes.length ?? 0) > SHORT_LIST) setLong(true);
  const narrowed = !!search?.text || cursors.trail.length > 0;
  return (
    <div className="stack">
      {search && long && <SearchInput label={`Search ${title.toLowerCase()}`} search={search} />}
      <Loaded from={from}>
        {({ list }) => (
          <>
            {list.nodes.length ? (
              <Table
                label={title}
                columns={columns}
                items={list.nodes}
                keyOf={(item) => ("id" in item ? item.id : item.name)}
              />
            ) : empty && !narrowed ? (
              <EmptyState {...empty} />
            ) : (
              <p className="block muted">{search?.text ? "Nothing matches." : "There are no more."}</p>
            )}
            <Pager cursors={cursors} page={list.pageInfo} />
          </>
        )}
      </Loaded>
    </div>
  );
}

interface Props<Item> extends ListProps<Item> {
  description: string;
  /** Beside the title, unless `empty` is on show. */
  actions?: ReactNode;
  /** Above the table. */
  children?: ReactNode;
}

/** A page that is one `PagedList`. */
export function ListPage<Item extends Keyed>({ description, actions, children, ...list }: Props<Item>) {
  const { title, from, search } = list;
  const filled = !!from.data?.list.nodes.length || !!search?.text || !!from.error;
  return (
    <Page {...{ title, description }} actions={filled && actions}>
      {children}
      <PagedList {...list} />
    </Page>
  );
}
