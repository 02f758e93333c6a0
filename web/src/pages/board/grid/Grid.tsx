import { Funnel, Rows3 } from "lucide-react";
import { type CSSProperties, memo, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { ModelChoicesDocument } from "../../../api/generated";
import { useStore } from "../../../api/store";
import { useData } from "../../../api/useData";
import { count, plural } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { Segmented } from "../../../ui/Segmented";
import { useRowSources } from "../rows/AddRows";
import { NewRow } from "../rows/NewRow";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { narrows, UNFILTERED } from "../state/Rows";
import { SummaryLegend } from "../verdict/ColumnSummary";
import { ColumnHead } from "./ColumnHead";
import { GridRow, rowHeight } from "./GridRow";
import { idOf } from "./selection";
import { useClipboard } from "./useClipboard";
import { useGridControl } from "./useGridControl";
import { useWindow } from "./useWindow";
import { ValueEditor } from "./ValueEditor";

const HEIGHTS = [
  { value: "1", label: "Short" },
  { value: "3", label: "Medium" },
  { value: "9", label: "Tall" },
];
const HEIGHT_STORED_AS = "proofboard.lines";

const Head = memo(function Head({ model }: { model: BoardModel }) {
  const { columns } = useBoard(model);
  const providers = useData(ModelChoicesDocument, {}).data?.providers;
  return (
    <div role="rowgroup" className="grid-head">
      <div role="row" className="grid-row" aria-rowindex={1}>
        <div role="columnheader" className="at-number">
          <span className="visually-hidden">Row</span>
        </div>
        <div role="columnheader" className="at-input">
          <SummaryLegend model={model} />
          Input
        </div>
        <div role="columnheader" className="at-expected">
          Expected
        </div>
        {columns.map((column) => (
          <ColumnHead key={column.id} {...{ model, column, providers }} />
        ))}
      </div>
    </div>
  );
});

function NoRows({ model }: { model: BoardModel }) {
  const sources = useRowSources(model);
  const filter = useStore(model.rows.filter);
  if (useBoard(model).rowCount > 0) {
    const showAll = <Button onClick={() => model.rows.narrow(UNFILTERED)}>Show all rows</Button>;
    return narrows(filter) && <EmptyState icon={Funnel} title="No row matches" actions={showAll} />;
  }
  const actions = sources.map(({ label, icon, needs, run }, at) => (
    <Button key={label} variant={at ? "plain" : "primary"} {...{ icon, needs }} onClick={run}>
      {label}
    </Button>
  ));
  return (
    <EmptyState icon={Rows3} title="Add the cases to try" actions={actions}>
      Each row is an input, with the output that you expect if you know it. Paste them from a spreadsheet,
      drop a file here, or type below.
    </EmptyState>
  );
}

export function Grid({ model }: { model: BoardModel }) {
  const { columns, rowCount } = useBoard(model);
  const { total, rows } = useStore(model.rows.shown);
  const filter = useStore(model.rows.filter);
  const [lines, setLines] = useState(localStorage.getItem(HEIGHT_STORED_AS) ?? "3");
  const height = rowHeight(Number(lines));
  const grid = useRef<HTMLDivElement>(null);
  const [first, last] = useWindow(grid, height);
  const { selected, editing, endEditing, handlers } = useGridControl(model, grid, height);
  useClipboard(model, grid, selected);

  useEffect(() => model.rows.watch(first, last), [model, first, last]);
  useEffect(() => {
    grid.current?.scrollTo({ top: 0 });
  }, [filter]);

  // The new rows have no room yet when their mutation returns.
  const [toEnd, setToEnd] = useState(false);
  useEffect(() => {
    if (!toEnd || total !== rowCount) return;
    grid.current?.scrollTo({ top: total * height });
    setToEnd(false);
  }, [toEnd, total, rowCount, height]);

  function resize(chosen: string) {
    localStorage.setItem(HEIGHT_STORED_AS, chosen);
    const topRow = (grid.current?.scrollTop ?? 0) / height;
    flushSync(() => setLines(chosen));
    grid.current?.scrollTo({ top: topRow * rowHeight(Number(chosen)) });
  }

  const places = Array.from(
    { length: Math.max(0, Math.min(last + 1, total) - first) },
    (_, at) => first + at,
  );
  if (editing && selected && !places.includes(selected.row))
    places.splice(selected.row < first ? 0 : places.length, 0, selected.row);
  const sizes = { "--columns": columns.length, "--row-height": `${height}px`, "--lines": lines };
  return (
    <div className="grid-frame">
      <div
        ref={grid}
        role="grid"
        className="grid"
        aria-label="Cases by column"
        aria-rowcount={total + 1}
        aria-activedescendant={selected && places.includes(selected.row) ? idOf(selected) : undefined}
        tabIndex={0}
        style={sizes as CSSProperties}
        {...handlers}
      >
        <Head model={model} />
        {(total > 0 || editing) && (
          <div role="rowgroup" className="grid-body" style={{ height: total * height }}>
            {places.map((place) => {
              const selectedSlot = selected?.row === place ? selected.slot : undefined;
              const edited = selectedSlot === undefined ? undefined : editing;
              const listed = rows.get(place);
              const row = edited && listed?.id !== edited.row.id ? edited.row : listed;
              return (
                <GridRow
                  key={row?.id ?? place}
                  {...{ model, row, place, selectedSlot }}
                  lines={Number(lines)}
                  editor={edited && <ValueEditor editor={model.editor} editing={edited} onEnd={endEditing} />}
                />
              );
            })}
          </div>
        )}
      </div>
      {total === 0 && <NoRows model={model} />}
      <div className="grid-foot">
        <NewRow model={model} onAdded={() => setToEnd(!narrows(filter))} />
        <span className="muted small number" role="status">
          {narrows(filter) && `${count(total)} of `}
          {plural(rowCount, "row")}
        </span>
        <Segmented label="Row height" value={lines} options={HEIGHTS} onChange={resize} />
      </div>
    </div>
  );
}
