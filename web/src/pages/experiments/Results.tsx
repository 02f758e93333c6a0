import "./experiments.css";
import type { ReactNode } from "react";
import type { CellPreviewFragment } from "../../api/generated";
import { Ending } from "../../parts/Ending";
import { isOpen, type LiveTexts } from "../../parts/frames";
import { Letter } from "../../parts/Letter";
import type { CellRow } from "../../parts/liveRun";
import { RowValue } from "../../parts/RowValue";
import { ScoreChips } from "../../parts/ScoreChips";
import { noText } from "../../parts/summaryText";
import { count, UNKNOWN, words } from "../../text/format";
import { asText } from "../../text/json";
import { Badge } from "../../ui/Badge";

const PREVIEW_CHARACTERS = 600;

export interface ResultColumn {
  letter: string;
  title: ReactNode;
  totals?: ReactNode;
  /** What "Open in playground" opens: an experiment, or another column of its run. */
  source?: { experimentId: string; columnId?: string };
}

export interface Opened {
  column: ResultColumn;
  repeats: CellPreviewFragment[];
  rowNumber: number;
  baseline?: { id: string; letter: string };
}

function Preview({ repeats, texts }: { repeats: CellPreviewFragment[]; texts?: LiveTexts }) {
  const [first] = repeats;
  if (!first) return null;
  const output = isOpen(first) ? texts?.get(first.id)?.output.slice(0, PREVIEW_CHARACTERS) : first.output;
  return (
    <>
      <span className="sheet-output text" dir="auto">
        {output || (
          <span className="muted">
            {first.status === "DONE" ? noText(first.finishReason) : words(first.status)}
          </span>
        )}
      </span>
      <span className="row wrap">
        {first.error && (
          <Badge tone={first.status === "FAILED" ? "bad" : "warn"}>{words(first.error.code)}</Badge>
        )}
        <Ending finishReason={first.finishReason} />
        <ScoreChips scores={repeats.flatMap(({ scores }) => scores)} />
      </span>
    </>
  );
}

interface Props {
  columns: readonly ResultColumn[];
  /** `mark` stands below a row's input. */
  rows: readonly (CellRow & { mark?: ReactNode })[];
  /** The place of the column that word diffs start from. */
  baselineAt?: number;
  texts?: LiveTexts;
  onOpen: (opened: Opened) => void;
}

export function Results({ columns, rows, baselineAt = 0, texts, onOpen }: Props) {
  if (!rows.length) return <p className="block muted">No row matches.</p>;
  return (
    <div className="table sheet kept">
      <table aria-label="Results" style={{ minWidth: 220 * (columns.length + 1) }}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sheet-cell muted">Input</span>
            </th>
            {columns.map(({ letter, title, totals }, at) => (
              <th key={at} scope="col">
                <span className="sheet-cell">
                  <span className="row">
                    <Letter letter={letter} />
                    <strong className="truncate">{title}</strong>
                  </span>
                  {totals}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ row, columns: cells, mark }) => (
            <tr key={row.id}>
              <td>
                <div className="sheet-cell sheet-row">
                  <span className="muted number">{count(row.index + 1)}</span>
                  <div className="stack tight grow">
                    <RowValue value={row.input} />
                    <div className="row">
                      {row.expectedOutput != null && (
                        <span className="muted small truncate grow">
                          Expected: {asText(row.expectedOutput).slice(0, PREVIEW_CHARACTERS)}
                        </span>
                      )}
                      {mark}
                    </div>
                  </div>
                </div>
              </td>
              {columns.map((column, at) => {
                const repeats = cells[at] ?? [];
                const base = at === baselineAt ? undefined : cells[baselineAt]?.[0];
                const baseline =
                  base?.status === "DONE"
                    ? { id: base.id, letter: columns[baselineAt]?.letter ?? "" }
                    : undefined;
                return (
                  <td key={at}>
                    {repeats.length ? (
                      <button
                        className="sheet-cell"
                        onClick={() => onOpen({ column, repeats, rowNumber: row.index + 1, baseline })}
                      >
                        <Preview {...{ repeats, texts }} />
                      </button>
                    ) : (
                      <span className="sheet-cell muted">{UNKNOWN}</span>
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
