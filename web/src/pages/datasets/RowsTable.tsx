import { Eye, Pencil } from "lucide-react";
import type { DatasetRowFragment } from "../../api/generated";
import { useCan } from "../../api/session";
import { ownInput } from "../../parts/ownInput";
import { RowValue } from "../../parts/RowValue";
import { Values } from "../../parts/Values";
import { count } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Table, type TableColumn } from "../../ui/Table";

interface Props {
  rows: readonly DatasetRowFragment[];
  /** Without it, the rows can only be read. */
  editing?: {
    edit: (row: DatasetRowFragment) => void;
    selected: readonly string[];
    select: (ids: string[]) => void;
  };
}

function view({ index, input, expectedOutput, metadata }: DatasetRowFragment) {
  openDialog(
    <Dialog wide title={`Row ${index + 1}`}>
      <Values values={{ Input: ownInput(input), "Expected output": expectedOutput, Metadata: metadata }} />
    </Dialog>,
  );
}

export function RowsTable({ rows, editing }: Props) {
  const readable = useCan("dataset.read_body");
  const columns: (TableColumn<DatasetRowFragment> | false | undefined)[] = [
    editing && {
      header: "Selected",
      kind: "actions",
      cell: ({ id, index }) => (
        <input
          type="checkbox"
          aria-label={`Select row ${index + 1}`}
          checked={editing.selected.includes(id)}
          onChange={({ target }) =>
            editing.select(
              target.checked ? [...editing.selected, id] : editing.selected.filter((one) => one !== id),
            )
          }
        />
      ),
    },
    {
      header: "Row",
      kind: "actions",
      cell: ({ index }) => <span className="muted number">{count(index + 1)}</span>,
    },
    { header: "Input", cell: (row) => <RowValue value={row.input} /> },
    { header: "Expected output", cell: (row) => <RowValue value={row.expectedOutput} /> },
    rows.some(({ metadata }) => metadata != null) && {
      header: "Metadata",
      cell: (row) => <RowValue value={row.metadata} />,
    },
    rows.some(({ split, source }) => split !== null || source === "PLAYGROUND") && {
      header: "Split",
      cell: ({ split, source }) => (
        <div className="row">
          {split && <Badge>{split}</Badge>}
          {source === "PLAYGROUND" && (
            <Badge tone="info" title="Promoted from a board's cell">
              promoted
            </Badge>
          )}
        </div>
      ),
    },
    {
      header: "Actions",
      kind: "actions",
      cell: (row) => (
        <Button
          variant="quiet"
          small
          icon={editing ? Pencil : Eye}
          label={`${editing ? "Edit" : "View"} row ${row.index + 1}`}
          needs="dataset.read_body"
          onClick={() => (editing?.edit ?? view)(row)}
        />
      ),
    },
  ];
  return (
    <>
      {!readable && <Notice>What the rows hold needs the permission `dataset.read_body`.</Notice>}
      <Table
        label="Rows"
        columns={columns.filter((column) => !!column)}
        items={rows}
        keyOf={({ id }) => id}
      />
    </>
  );
}
