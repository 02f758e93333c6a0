import { CircleAlert, History, LoaderCircle } from "lucide-react";
import type { BoardScorerFragment, CellPreviewFragment as Cell } from "../../../api/generated";
import { usePart } from "../../../api/store";
import { Ending } from "../../../parts/Ending";
import { firstLine } from "../../../parts/ErrorDetails";
import { isOpen } from "../../../parts/frames";
import { ScoreChips } from "../../../parts/ScoreChips";
import { askedForTool, noText, STALE } from "../../../parts/summaryText";
import { plural, words } from "../../../text/format";
import { Badge } from "../../../ui/Badge";
import { Prose } from "../../../ui/Prose";
import type { Cells } from "../state/Cells";

function Streaming({ cells, id, room }: { cells: Cells; id: string; room: number }) {
  const live = usePart(cells.texts, (texts) => texts.get(id));
  const text = (live?.output || live?.reasoning) ?? "";
  // Only the tail is laid out. Its start moves in whole steps, so that lines do not wrap anew with each word.

  const start = Math.max(0, Math.floor(text.length / room) - 1) * room;
  return (
    <div className={live?.output ? "cell-text streaming" : "cell-text streaming muted"}>
      <p className="text" dir="auto">
        {text.slice(start) || <Prose text={live?.notice ?? ""} />}
      </p>
    </div>
  );
}

function Text({ cell }: { cell: Cell }) {
  if (cell.status === "DONE" && cell.output)
    return (
      <p className="cell-text text" dir="auto">
        {cell.output}
      </p>
    );
  const tone = cell.status === "FAILED" ? "toned bad" : "muted";
  const done =
    cell.output === null && !askedForTool(cell.finishReason) ? "Answered" : noText(cell.finishReason);
  return (
    <p className={`cell-text ${tone}`}>
      <Prose text={firstLine(cell.error?.message ?? (cell.status === "DONE" ? done : words(cell.status)))} />
    </p>
  );
}

interface Props {
  cells: Cells;
  /** About how many characters the cell shows. */
  room: number;
  repeats: readonly Cell[];
  scorers: readonly BoardScorerFragment[];
}

/** Of several repeats it shows one that is being written, else one that failed or ran out of steps, and the scores of all. */
export function CellPreview({ cells, repeats, scorers, room }: Props) {
  const having = (wanted: Cell["status"]) => repeats.find(({ status }) => status === wanted);
  const outOfSteps = repeats.find(({ finishReason }) => finishReason === "MAX_STEPS");
  const cell = having("RUNNING") ?? having("FAILED") ?? outOfSteps ?? repeats[0];
  if (!cell) return null;
  const given = repeats.filter(({ stale }) => stale === cell.stale).flatMap(({ scores }) => scores);
  const scores = scorers.flatMap(({ id, version }) =>
    given.filter((one) => one.scorerId === id && one.scorerVersion === version),
  );
  const judging = repeats.some((one) => !isOpen(one) && !one.settled);
  return (
    <div className="cell" data-status={cell.status} data-stale={cell.stale || undefined}>
      {cell.status === "RUNNING" ? (
        <Streaming cells={cells} id={cell.id} room={room} />
      ) : (
        <Text cell={cell} />
      )}
      <div className="cell-marks">
        {cell.stale && (
          <Badge icon={History} title={STALE}>
            Stale
          </Badge>
        )}
        {cell.status === "FAILED" && (
          <Badge tone="bad" icon={CircleAlert}>
            Failed
          </Badge>
        )}
        <Ending finishReason={cell.finishReason} />
        {cell.stepCount > 0 && cell.finishReason !== "MAX_STEPS" && (
          <Badge>{plural(cell.stepCount, "step")}</Badge>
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
