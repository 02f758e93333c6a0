import { FileUp, Plus, Rows3, Tag, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { mutate } from "../../api/client";
import {
  type DatasetFactsFragment,
  type DatasetRowFragment,
  RemoveDatasetRowsDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { count, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Pager, useCursors } from "../../ui/Pager";
import type { RowSource } from "./choices";
import { ImportDialog, RowDialog, SplitDialog } from "./dialogs";
import { rowsQuery } from "./rows";
import { RowsTable } from "./RowsTable";

const needs = "playground.update";

interface Props {
  dataset: DatasetFactsFragment;
  source: RowSource;
  /** The choice of the version and the split. */
  filters: ReactNode;
}

export function DatasetRows({ dataset, source, filters }: Props) {
  const cursors = useCursors();
  // A new key for each source would take the focus from the filter that has just changed it.
  const sourceKey = JSON.stringify(source);
  const [pagedKey, setPagedKey] = useState(sourceKey);
  if (pagedKey !== sourceKey) {
    setPagedKey(sourceKey);
    cursors.setTrail([]);
  }
  const page = useData(...rowsQuery(source, cursors.after));
  const rows = page.data?.holder?.rows.nodes ?? [];
  const [ticked, select] = useState<string[]>([]);
  const selected = ticked.filter((id) => rows.some((row) => row.id === id));
  const current = !source.versionId;
  const editable = useCan(needs) && current;
  const edit = (row: DatasetRowFragment) => openDialog(<RowDialog {...{ dataset, row }} />);

  const remove = () =>
    confirmThen({
      title: `Remove ${plural(selected.length, "row")}?`,
      description: "Saved versions and boards keep their copies.",
      submit: "Remove",
      onSubmit: () =>
        mutate(RemoveDatasetRowsDocument, { input: { datasetId: dataset.id, rowIds: selected } }),
    });
  const adding = current && (
    <>
      <Button
        icon={Plus}
        needs={needs}
        onClick={() => openDialog(<RowDialog dataset={dataset} like={rows[0]?.input} />)}
      >
        Add a row
      </Button>
      <Button icon={FileUp} needs={needs} onClick={() => openDialog(<ImportDialog dataset={dataset} />)}>
        Import
      </Button>
    </>
  );
  const changing = (
    <>
      <span className="muted">{count(selected.length)} selected</span>
      <Button
        variant="quiet"
        onClick={() => select(selected.length < rows.length ? rows.map(({ id }) => id) : [])}
      >
        {selected.length < rows.length ? "Select the page" : "Select none"}
      </Button>
      <Button
        icon={Tag}
        onClick={() =>
          openDialog(<SplitDialog dataset={dataset} rowIds={selected} onDone={() => select([])} />)
        }
      >
        Set split
      </Button>
      <Button icon={Trash2} onClick={remove}>
        Remove
      </Button>
    </>
  );

  return (
    <div className="stack">
      <div className="row wrap dataset-tools">
        {filters}
        <span className="grow" />
        {selected.length ? changing : rows.length > 0 && adding}
      </div>
      <Loaded from={page}>
        {({ holder }) => (
          <>
            {rows.length ? (
              <RowsTable rows={rows} editing={editable ? { edit, selected, select } : undefined} />
            ) : (
              <EmptyState icon={Rows3} title="No rows here" actions={adding}>
                Type a row, import a file, or open a good answer on a board and promote it.
              </EmptyState>
            )}
            {holder && <Pager cursors={cursors} page={holder.rows.pageInfo} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
