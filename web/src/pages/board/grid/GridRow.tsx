import { Play, RotateCw } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import type { BoardColumnFragment, BoardRowFragment } from "../../../api/generated";
import { useDraft } from "../../../edits/useDraft";
import { RowValue } from "../../../parts/RowValue";
import { count } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { isOpen } from "../../../parts/frames";
import { useAttachmentDrop } from "../rows/attaching";
import type { ValueName } from "../rows/filling";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { useRepeats } from "../state/Cells";
import { CellPreview } from "./CellPreview";
import { idOf, SLOTS } from "./selection";

const CHARACTER_PX = 6;
const NARROWEST_PX = 168;
const LINE_PX = 18;
// A row's padding, and the line of its scores.
const AROUND_TEXT_PX = 37;

export function rowHeight(lines: number): number {
  return lines * LINE_PX + AROUND_TEXT_PX;
}

interface RowProps {
  model: BoardModel;
  row: BoardRowFragment;
}

// The grid has keys of its own for these buttons.
const ON_HOVER = { small: true, className: "on-hover", tabIndex: -1, needs: "playground.update" } as const;

interface AnswerProps extends RowProps {
  column: BoardColumnFragment;
  lines: number;
  hovered: boolean;
}

function Answer({ model, row, column, lines, hovered }: AnswerProps) {
  const { scorers, columns } = useBoard(model);
  const room = lines * Math.ceil(Math.max(NARROWEST_PX, innerWidth / columns.length) / CHARACTER_PX);
  const repeats = useRepeats(model.cells, row.id, column.id);
  const again = repeats.length > 0 && repeats.every(({ status, stale }) => status === "DONE" && !stale);
  const run = () =>
    model.runner.run({ rowIds: [row.id], columnIds: [column.id], ...(again && { rerun: true }) });
  return (
    <>
      <CellPreview cells={model.cells} repeats={repeats} scorers={scorers} room={room} />
      {hovered && !repeats.some(isOpen) && (
        <Button
          {...ON_HOVER}
          icon={again ? RotateCw : Play}
          label={again ? "Run this cell afresh" : "Run this cell"}
          onClick={run}
        />
      )}
    </>
  );
}

function Value({ model, row, name }: RowProps & { name: ValueName }) {
  return <RowValue value={useDraft(model.editor.rowDraft(row), row)[name]} />;
}

interface Props {
  model: BoardModel;
  /** Stands in the selected slot. */
  editor?: ReactNode;
  /** Undefined while it loads. */
  row: BoardRowFragment | undefined;
  place: number;
  lines: number;
  selectedSlot: number | undefined;
}

export const GridRow = memo(function GridRow({ model, row, place, lines, selectedSlot, editor }: Props) {
  const { columns } = useBoard(model);
  const [hovered, setHovered] = useState(false);
  const drop = useAttachmentDrop(model, row);
  const at = (slot: number, className: string) => ({
    id: idOf({ row: place, slot }),
    role: slot === SLOTS.number ? "rowheader" : "gridcell",
    "aria-selected": slot === selectedSlot,
    className,
  });
  const value = (slot: number, name: ValueName) =>
    (slot === selectedSlot && editor) || (row && <Value {...{ model, row, name }} />);
  return (
    <div
      role="row"
      className="grid-row"
      aria-rowindex={place + 2}
      aria-busy={!row}
      style={{ top: place * rowHeight(lines) }}
      {...drop}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <div {...at(SLOTS.number, "at-number")}>
        {row && count(row.index + 1)}
        {row && hovered && (
          <Button
            {...ON_HOVER}
            variant="quiet"
            icon={Play}
            label="Run this row"
            onClick={() => model.runner.run({ rowIds: [row.id] })}
          />
        )}
      </div>
      <div {...at(SLOTS.input, "at-input")}>
        {value(SLOTS.input, "input") ?? <div className="placeholder-line" />}
      </div>
      <div {...at(SLOTS.expected, "at-expected")}>{value(SLOTS.expected, "expectedOutput")}</div>
      {columns.map((column, index) => (
        <div key={column.id} {...at(SLOTS.firstColumn + index, "at-cell")}>
          {row && <Answer {...{ model, row, column, lines, hovered }} />}
        </div>
      ))}
    </div>
  );
});
