import { FileUp, Plus, Rows3, Tag, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  type DatasetFactsFragment,
  type DatasetRowFragment,
  RemoveDatasetRowsDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import { count, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Pager } from "../../ui/Pager";
import type { RowSource } from "./choices";
import { ImportDialog, RowDialog, SplitDialog } from "./dialogs";
import { firstInput, rowsQuery } from "./rows";
import { RowsTable } from "./RowsTable";
import { useRowFinder } from "./useRowFinder";

const needs = "playground.update";

interface Props {
  dataset: DatasetFactsFragment;
  source: RowSource;
  /** Of the dataset, or of the version in view. */
  rowCount: number;
  /** The choice of the version and the split. */
  filters: ReactNode;
}

export function DatasetRows({ dataset, source, rowCount, filters }: Props) {
  const { controls, cursors, narrowed, variables } = useRowFinder(rowCount, source);
  const page = useData(...rowsQuery(source, variables));
  const rows = page.data?.holder?.rows.nodes ?? [];
  const [ticked, select] = useState<string[]>([]);
  const selected = ticked.filter((id) => rows.some((row) => row.id === id));
  const current = !source.versionId;
  const editable = useCan(needs) && current;
  const edit = (row: DatasetRowFragment) => openDialog(<RowDialog {...{ dataset, row }} />);

  async function add() {
    const like = rows.length || !rowCount ? rows[0]?.input : await firstInput(source);
    openDialog(<RowDialog dataset={dataset} like={like} split={source.split} />);
  }

  const remove = () =>
    confirmThen({
      title: `Remove ${plural(selected.length, "row")}?`,
      description: "Saved versions and boards keep their copies.",
      submit: "Remove",
      onSubmit: () =>
        submit("The removal", RemoveDatasetRowsDocument, { datasetId: dataset.id, rowIds: selected }),
    });
  const adding = current && (
    <>
      <Button icon={Plus} needs={needs} onClick={add}>
        Add a row
      </Button>
      <Button
        icon={FileUp}
        needs={needs}
        onClick={() => openDialog(<ImportDialog dataset={dataset} split={source.split} />)}
      >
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
        {controls}
        <span className="grow" />
        {selected.length ? changing : rowCount > 0 && adding}
      </div>
      <Loaded from={page}>
        {({ holder }) => (
          <>
            {rows.length ? (
              <RowsTable rows={rows} editing={editable ? { edit, selected, select } : undefined} />
            ) : rowCount > 0 ? (
              <p className="block muted">{narrowed ? "No row matches." : "There are no more rows."}</p>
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
