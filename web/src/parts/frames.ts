/** Applying a run's frames. */

import type { CellPreviewFragment, LiveFrameFragment, RunStateFragment } from "../api/generated";
import { moment } from "../text/format";

export interface LiveText {
  output: string;
  reasoning: string;
  /** What the cell waits for. */
  notice?: string;
}

/** What each open cell has said so far, by the cell's id. */
export type LiveTexts = ReadonlyMap<string, LiveText>;

export function isOpen({ status }: { status: string }): boolean {
  return status === "QUEUED" || status === "RUNNING";
}

export function hasEnded({ status }: Pick<RunStateFragment, "status">): boolean {
  return status === "COMPLETED" || status === "CANCELLED" || status === "FAILED";
}

/** Why a run stands still, while its answers cannot be stored. */
export function stallOf({ error }: Pick<RunStateFragment, "error">): string | undefined {
  if (error?.code === "STORE_UNAVAILABLE")
    return `The run stands still. ${error.message} It goes on by itself once the database works.`;
}

type Wait = RunStateFragment["waits"][number];

export function outageOf({ waits }: Pick<RunStateFragment, "waits">): Wait | undefined {
  return waits.find(({ reason }) => reason === "OUTAGE");
}

/** What the run's calls wait for, and in an outage until when. */
export function waitsText({ waits }: Pick<RunStateFragment, "waits">): string {
  const sentence = ({ message, until }: Wait) =>
    until ? `${message} The run goes on once it answers, or gives up on ${moment(until)}.` : message;
  return waits.map(sentence).join(" ");
}

interface Frame {
  cells: readonly { id: string; status: string }[];
  deltas: LiveFrameFragment["deltas"];
}

const CHANNELS = { OUTPUT: "output", REASONING: "reasoning", NOTICE: "notice" } as const;

export function textsAfter(texts: LiveTexts, { cells, deltas }: Frame): LiveTexts {
  const after = new Map(texts);
  for (const cell of cells) if (!isOpen(cell)) after.delete(cell.id);
  for (const { cellId, channel, text, replace } of deltas) {
    const said = after.get(cellId) ?? { output: "", reasoning: "" };
    const name = CHANNELS[channel];
    after.set(cellId, { ...said, [name]: replace ? text : (said[name] ?? "") + text });
  }
  return after;
}

/** Rises as a cell moves on. A frame and a query can overtake each other, and this tells the later one. */
export function stageOf(
  cell: Pick<CellPreviewFragment, "status" | "settled" | "scores" | "stepCount">,
): number {
  if (cell.settled) return Infinity;
  if (!isOpen(cell)) return 2 + cell.scores.length;
  // From 1 towards 2, with each step.
  return cell.status === "RUNNING" ? 2 - 1 / (cell.stepCount + 1) : 0;
}
