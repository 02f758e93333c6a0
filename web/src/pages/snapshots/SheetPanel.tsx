import { useState } from "react";
import { CellDetail } from "../../parts/CellDetail";
import { Letter } from "../../parts/Letter";
import { Messages } from "../../parts/Messages";
import { ownInput } from "../../parts/ownInput";
import { Values } from "../../parts/Values";
import { WordDiff } from "../../parts/WordDiff";
import { STALE } from "../../parts/summaryText";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { Panel } from "../../ui/Panel";
import { Segmented } from "../../ui/Segmented";
import type { Sheet, SheetColumn, SheetRow } from "./payload";
import type { Opened } from "./SheetTable";

function Answer({ sheet, row, column }: { sheet: Sheet; row: SheetRow; column: SheetColumn }) {
  const [repeat, setRepeat] = useState("0");
  const results = sheet.resultsAt(row.place, column.place);
  const cell = results[Number(repeat)];
  const before = column.place > 0 ? sheet.resultsAt(row.place, 0)[Number(repeat)]?.output : null;
  if (!cell) return null;
  return (
    <>
      {results.length > 1 && (
        <Segmented
          label="Repeat"
          value={repeat}
          onChange={setRepeat}
          options={results.map((_, at) => ({ value: String(at), label: String(at + 1) }))}
        />
      )}
      {cell.stale && <Notice tone="warn">{STALE}</Notice>}
      <CellDetail cell={cell} />
      {before && cell.output && (
        <Section title={`Diff against ${sheet.columns[0]?.letter ?? ""}`}>
          <WordDiff before={before} after={cell.output} />
        </Section>
      )}
    </>
  );
}

export function SheetPanel({ sheet, row, column, onClose }: Opened & { sheet: Sheet; onClose: () => void }) {
  const title = (
    <>
      {column && <Letter letter={column.letter} />}
      <span className="truncate">
        {[column?.name, row && `Row ${row.number}`].filter(Boolean).join(" · ")}
      </span>
    </>
  );
  return (
    <Panel title={title} onClose={onClose}>
      {row && column && <Answer {...{ sheet, row, column }} />}
      {row && (
        <Values
          values={{ Input: ownInput(row.input), "Expected output": row.expected, Metadata: row.metadata }}
        />
      )}
      {column && !row && (
        <>
          <p className="muted">{column.source}</p>
          <Messages messages={column.messages} />
          <Values values={column.settings} />
        </>
      )}
    </Panel>
  );
}
