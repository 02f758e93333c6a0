import { CircleAlert, History, LoaderCircle, Scissors } from "lucide-react";
import type { BoardScorerFragment, CellPreviewFragment as Cell } from "../../../api/generated";
import { usePart } from "../../../api/store";
import { isOpen } from "../../../parts/frames";
import { ScoreChips } from "../../../parts/ScoreChips";
import { words } from "../../../text/format";
import { Badge } from "../../../ui/Badge";
import { Prose } from "../../../ui/Prose";
import type { Cells } from "../state/Cells";

// The start moves in whole steps, so that the lines do not wrap anew with each word.
const TAIL_STEP = 800;

function Streaming({ cells, id }: { cells: Cells; id: string }) {
  const live = usePart(cells.texts, (texts) => texts.get(id));
  const text = (live?.output || live?.reasoning) ?? "";
  const start = Math.max(0, Math.floor(text.length / TAIL_STEP) - 1) * TAIL_STEP;
  return (
    <div className={live?.output ? "cell-text streaming" : "cell-text streaming muted"}>
      <p className="text" dir="auto">
        {text.slice(start)}
      </p>
    </div>
  );
}

function Text({ cells, cell }: { cells: Cells; cell: Cell }) {
  if (cell.status === "RUNNING") return <Streaming cells={cells} id={cell.id} />;
  if (cell.status === "DONE" && cell.output)
    return (
      <p className="cell-text text" dir="auto">
        {cell.output}
      </p>
    );
  const tone = cell.status === "FAILED" ? "toned bad" : "muted";
  const done =
    cell.finishReason === "TOOL_CALLS" ? "Asked for a tool" : cell.output === null ? "Answered" : "No text";
  return (
    <p className={`cell-text ${tone}`}>
      <Prose text={cell.error?.message ?? (cell.status === "DONE" ? done : words(cell.status))} />
    </p>
  );
}

interface Props {
  cells: Cells;
  repeats: readonly Cell[];
  scorers: readonly BoardScorerFragment[];
}

/** Of several repeats it shows one that is being written, else one that failed, and the scores of all. */
export function CellPreview({ cells, repeats, scorers }: Props) {
  const having = (wanted: Cell["status"]) => repeats.find(({ status }) => status === wanted);
  const cell = having("RUNNING") ?? having("FAILED") ?? repeats[0];
  if (!cell) return null;
  const given = repeats.filter(({ stale }) => stale === cell.stale).flatMap(({ scores }) => scores);
  const scores = scorers.flatMap(({ id, version }) =>
    given.filter((one) => one.scorerId === id && one.scorerVersion === version),
  );
  const judging = repeats.some((one) => !isOpen(one) && !one.settled);
  return (
    <div className="cell" data-status={cell.status} data-stale={cell.stale || undefined}>
      <Text cells={cells} cell={cell} />
      <div className="cell-marks">
        {cell.stale && (
          <Badge icon={History} title="Its column or row has been edited since.">
            Stale
          </Badge>
        )}
        {cell.status === "FAILED" && (
          <Badge tone="bad" icon={CircleAlert}>
            Failed
          </Badge>
        )}
        {cell.finishReason === "LENGTH" && (
          <Badge tone="warn" icon={Scissors} title="It reached max_tokens.">
            Cut off
          </Badge>
        )}
        <span className="cell-scores">
          <ScoreChips scores={scores} />
        </span>
        {judging && <LoaderCircle className="spin muted" role="img" aria-label="Being scored" />}
        {repeats.length > 1 && (
          <span className="cell-repeats" title={`${repeats.length} repeats`}>
            ×{repeats.length}
          </span>
        )}
      </div>
    </div>
  );
}
