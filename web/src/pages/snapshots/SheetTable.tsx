import type { CellInFullFragment } from "../../api/generated";
import { Caveats } from "../../parts/Caveats";
import { Ending } from "../../parts/Ending";
import { Letter } from "../../parts/Letter";
import { messagesText } from "../../parts/Messages";
import { RowValue } from "../../parts/RowValue";
import { ScoreChips } from "../../parts/ScoreChips";
import { costText, decisionOf, isRate, judgingText, meanText, noText, STALE } from "../../parts/summaryText";
import { TemplateText } from "../../parts/Template";
import { duration, words } from "../../text/format";
import { asText } from "../../text/json";
import { Badge } from "../../ui/Badge";
import type { Sheet, SheetColumn, SheetRow } from "./payload";

const PREVIEW_CHARACTERS = 600;

/** A column, a row, or with both the cell where they meet. */
export interface Opened {
  column?: SheetColumn;
  row?: SheetRow;
}

function Head({
  column: { letter, name, source, messages, summary },
  sheet,
}: {
  column: SheetColumn;
  sheet: Sheet;
}) {
  const facts = summary && [
    costText(
      summary,
      sheet.columns.flatMap((column) => column.summary ?? []),
    ),
    summary.meanLatencyMs !== null && duration(summary.meanLatencyMs),
    judgingText(summary),
  ];
  return (
    <>
      <span className="row">
        <Letter letter={letter} />
        <strong className="truncate">{name}</strong>
        <span className="muted small truncate grow">{source}</span>
      </span>
      <span className="sheet-prompt muted small">
        <TemplateText source={messagesText(messages).slice(0, PREVIEW_CHARACTERS)} />
      </span>
      {summary && (
        <span className="row wrap number">
          {sheet.scorer && (
            <strong className="sheet-mean">{meanText(summary.mean, isRate(sheet.scorer))}</strong>
          )}
          {summary.versus && (
            <Badge tone={decisionOf(summary.versus).tone}>{decisionOf(summary.versus).label}</Badge>
          )}
          {summary.isBaseline && sheet.columns.length > 1 && <Badge>baseline</Badge>}
          <Caveats summary={summary} metric={summary.metric} />
          <span className="muted small truncate">{facts?.filter(Boolean).join(" · ")}</span>
        </span>
      )}
    </>
  );
}

function Preview({ first, all }: { first: CellInFullFragment; all: CellInFullFragment[] }) {
  const calls = first.toolCalls?.map(({ name }) => `${name}(…)`).join(", ");
  return (
    <>
      <span className="sheet-output text" dir="auto">
        {first.output?.slice(0, PREVIEW_CHARACTERS)} {calls}
        {!first.output && !calls && (
          <span className="muted">
            {first.status === "DONE" ? noText(first.finishReason) : words(first.status)}
          </span>
        )}
      </span>
      <span className="row wrap">
        {first.error && (
          <Badge tone={first.status === "FAILED" ? "bad" : "warn"}>
            {words(first.error.code || "ERROR")}
          </Badge>
        )}
        <Ending finishReason={first.finishReason} />
        <ScoreChips scores={all.flatMap(({ scores }) => scores)} />
        {first.stale && (
          <Badge tone="warn" title={STALE}>
            stale
          </Badge>
        )}
      </span>
    </>
  );
}

export function SheetTable({
  sheet,
  rows,
  onOpen,
}: {
  sheet: Sheet;
  rows: SheetRow[];
  onOpen: (opened: Opened) => void;
}) {
  return (
    <div className="table sheet">
      <table aria-label="Results" style={{ minWidth: 220 * (sheet.columns.length + 1) }}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sheet-cell muted">Input</span>
            </th>
            {sheet.columns.map((column) => (
              <th key={column.place} scope="col">
                <button className="sheet-cell" onClick={() => onOpen({ column })}>
                  <Head {...{ column, sheet }} />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.place}>
              <td>
                <button className="sheet-cell sheet-row" onClick={() => onOpen({ row })}>
                  <span className="muted number">{row.number}</span>
                  <div className="stack tight">
                    <RowValue value={row.input} />
                    {row.expected != null && (
                      <div className="muted small truncate">
                        Expected: {asText(row.expected).slice(0, PREVIEW_CHARACTERS)}
                      </div>
                    )}
                  </div>
                </button>
              </td>
              {sheet.columns.map((column) => {
                const all = sheet.resultsAt(row.place, column.place);
                return (
                  <td key={column.place}>
                    {all[0] ? (
                      <button className="sheet-cell" onClick={() => onOpen({ row, column })}>
                        <Preview first={all[0]} all={all} />
                      </button>
                    ) : (
                      <span className="sheet-cell muted">No result</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
