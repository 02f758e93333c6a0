import "./snapshots.css";
import { useState } from "react";
import { Link } from "react-router";
import { query } from "../../api/client";
import {
  type BoardSetupFragment,
  RangeToShareDocument,
  RowsToShareDocument,
  ShareBoardDocument,
  ShareLimitsDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { ReportButton } from "../../parts/ReportButton";
import { count, plural } from "../../text/format";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Checkbox, NumberField, Select } from "../../ui/fields";
import { Notice } from "../../ui/Notice";

type Rows = "all" | "range" | "differences" | "failures";

const IDS_AT_A_TIME = 500;

async function rowIdsOf(
  id: string,
  rows: Rows,
  columnIds: string[],
  offset: number,
  wanted: number,
): Promise<string[]> {
  const only = { onlyDifferences: rows === "differences", onlyFailures: rows === "failures", columnIds };
  const ids: string[] = [];
  while (ids.length < wanted) {
    const first = Math.min(IDS_AT_A_TIME, wanted - ids.length);
    const place = { id, first, offset: offset + ids.length };
    const page =
      rows === "range"
        ? (await query(RangeToShareDocument, place)).board?.rows
        : (await query(RowsToShareDocument, { ...place, ...only })).board?.matchingRows;
    const found = page?.nodes ?? [];
    ids.push(...found.map((row) => row.id));
    if (found.length < first) break;
  }
  if (!ids.length) throw new Error("The board has no such rows.");
  return ids;
}

function Shared({ id, url }: { id: string; url: string }) {
  const footer = (
    <>
      <Link className="button plain" to={`/s/${id}`}>
        Open it
      </Link>
      <CopyButton variant="primary" text={url}>
        Copy the link
      </CopyButton>
    </>
  );
  return (
    <Dialog
      title="The snapshot is ready"
      description="Anyone with a key of this organization can open it."
      footer={footer}
    >
      <input
        className="mono"
        aria-label="Link"
        readOnly
        value={url}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}

export function ShareDialog({ board }: { board: BoardSetupFragment }) {
  const known = useData(ShareLimitsDocument, { id: board.id }).data;
  const total = known?.board?.rowCount ?? board.rowCount;
  const most = known?.limits.snapshotRows ?? total;
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [choice, setChoice] = useState<Rows>();
  const [range, setRange] = useState<{ from: number | null; to: number | null }>();
  const rows = choice ?? (total > most ? "range" : "all");
  const { from, to } = range ?? { from: 1, to: Math.min(total, most) };
  const columnIds = board.columns.map(({ id }) => id).filter((id) => !leftOut.includes(id));
  const options = [
    { value: "all", label: `All ${plural(total, "row")}`, disabled: total > most },
    { value: "range", label: "A range" },
    { value: "differences", label: "Only differences" },
    { value: "failures", label: "Only failures" },
  ] as const;

  async function share() {
    const [offset, wanted] = rows === "range" ? [(from ?? 1) - 1, (to ?? 1) - (from ?? 1) + 1] : [0, most];
    const rowIds = rows === "all" ? null : await rowIdsOf(board.id, rows, columnIds, offset, wanted);
    const { snapshot } = await submit("The snapshot", ShareBoardDocument, {
      boardId: board.id,
      columnIds,
      rowIds,
    });
    if (snapshot) openDialog(<Shared {...snapshot} />);
  }

  return (
    <EditDialog
      title="Share a snapshot"
      description="A read-only copy of the board and its results, as they are now. Later edits do not change it."
      submit="Make the link"
      disabled={!columnIds.length}
      onSubmit={share}
    >
      {total > most && (
        <Notice>
          <div className="stack tight">
            <p>{`A snapshot holds at most ${plural(most, "row")}, and the board has ${count(total)}. Hand over its report, a file with the verdict, the plots and examples of what changed. Or choose rows below: the verdict still counts them all.`}</p>
            <div>
              <ReportButton of="boards" id={board.id} name={board.name}>
                Download the report
              </ReportButton>
            </div>
          </div>
        </Notice>
      )}
      <Select<Rows>
        label="Rows"
        hint={total > most && rows !== "range" ? `The first ${count(most)} of them.` : undefined}
        options={options}
        value={rows}
        onChange={setChoice}
      />
      {rows === "range" && (
        <div className="columns">
          <NumberField
            label="From row"
            required
            min={1}
            max={total}
            step={1}
            value={from}
            onChange={(from) => setRange({ from, to })}
          />
          <NumberField
            label="To row"
            required
            min={from ?? 1}
            max={Math.min(total, (from ?? 1) + most - 1)}
            step={1}
            value={to}
            onChange={(to) => setRange({ from, to })}
          />
        </div>
      )}
      <fieldset className="stack tight">
        <legend className="share-legend">Columns</legend>
        {board.columns.map(({ id, letter, name }) => (
          <Checkbox
            key={id}
            label={`${letter}: ${name}`}
            value={!leftOut.includes(id)}
            onChange={(on) => setLeftOut(on ? leftOut.filter((one) => one !== id) : [...leftOut, id])}
          />
        ))}
      </fieldset>
    </EditDialog>
  );
}
