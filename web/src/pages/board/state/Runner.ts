import { mutate, query } from "../../../api/client";
import {
  type EstimateFragment,
  BoardEstimateDocument,
  BoardRunStateDocument,
  CancelBoardRunDocument,
  RunBoardDocument,
  type RunBoardInput,
  type RunStateFragment as Run,
  ScoreBoardDocument,
} from "../../../api/generated";
import { Refresher } from "../../../api/Refresher";
import { Store } from "../../../api/store";
import { saveAll } from "../../../edits/submit";
import { DOLLAR_BUDGET, MARGIN_POINTS, REPEATS, TOKEN_BUDGET } from "../../../parts/bounds";
import { hasEnded } from "../../../parts/frames";
import { numberFault } from "../../../text/numbers";
import type { Editor } from "./Editor";

/** Null is an empty field. The margin is in points. */
export interface RunOptions {
  usd: number | null;
  tokens: number | null;
  repeats: number | null;
  margin: number | null;
  rerun: boolean;
  stopWhenDecided: boolean;
}

const DEFAULTS: RunOptions = {
  usd: null,
  tokens: null,
  repeats: null,
  margin: null,
  rerun: false,
  stopWhenDecided: false,
};
const ESTIMATE_REST_MS = 300;
/** An estimate renders every cell's request. Past this many, that would busy the server for seconds after each edit. */
export const MOST_CELLS_PRICED_UNASKED = 20_000;

export const NUMBER_OPTIONS = {
  usd: { label: "Budget in dollars", ...DOLLAR_BUDGET },
  tokens: { label: "Budget in tokens", ...TOKEN_BUDGET },
  repeats: { label: "Repeats", ...REPEATS },
  margin: { label: "Margin in points", ...MARGIN_POINTS },
};

/** JSON would turn a mistyped budget into null, which is no cap. As text it stays a fault. */
const keepingNaN = (_: string, value: unknown) => (Number.isNaN(value) ? "NaN" : value);

/** The options outlive their fields, so a wrong one can be out of sight when a run starts. */
export function optionFault(options: RunOptions): string | undefined {
  for (const [name, field] of Object.entries(NUMBER_OPTIONS)) {
    const fault = numberFault(options[name as keyof typeof NUMBER_OPTIONS], field);
    if (fault) return `Correct “${field.label}” in the run options. ${fault}`;
  }
}

/** Starts the board's runs, and knows of all that are under way, whoever started them. */
export class Runner {
  readonly options = new Store(DEFAULTS);
  readonly active = new Store<readonly Run[]>([]);
  /** The run that ended last, until another starts. */
  readonly ended = new Store<Run | null>(null);
  readonly estimate = new Store<EstimateFragment | null>(null);
  readonly estimateRefresher: Refresher;
  private estimateInView = false;
  private readonly endedIds = new Set<string>();
  private readonly storedAs: string;

  constructor(
    private readonly editor: Editor,
    private readonly onStartOrEnd: () => void,
    rowsRead: Promise<void>,
  ) {
    this.estimateRefresher = new Refresher(() => this.readEstimate(), ESTIMATE_REST_MS, rowsRead);
    // A budget that a reload forgot would be no cap.
    this.storedAs = `proofboard.run.${editor.id}`;
    this.readOptions();
  }

  /** Every tab of the browser shares them. */
  readOptions(): void {
    const stored = JSON.parse(localStorage.getItem(this.storedAs) ?? "{}") as Partial<RunOptions>;
    this.options.set({ ...DEFAULTS, ...stored });
  }

  choose(changes: Partial<RunOptions>): void {
    this.options.set({ ...this.options.get(), ...changes });
    localStorage.setItem(this.storedAs, JSON.stringify(this.options.get(), keepingNaN));
    if ("repeats" in changes || "rerun" in changes) this.estimateRefresher.ask();
  }

  /** How many cells a run of the whole board has. */
  cellCount(): number {
    const { rowCount, columns } = this.editor.board.get();
    return rowCount * columns.length * (this.options.get().repeats ?? 1);
  }

  /** Keeps the estimate up to date, however large the board. Returns the way to stop. */
  watchEstimate(): () => void {
    this.estimateInView = true;
    if (!this.estimate.get()) this.estimateRefresher.ask();
    return () => (this.estimateInView = false);
  }

  async run(part: Pick<RunBoardInput, "columnIds" | "rowIds" | "rerun"> = {}): Promise<void> {
    await saveAll();
    const { repeats, margin, rerun, stopWhenDecided } = this.options.get();
    const input = {
      boardId: this.editor.id,
      budget: this.budget(),
      repeats: repeats ?? 1,
      margin: (margin ?? 0) / 100,
      rerun,
      stopWhenDecided: stopWhenDecided && !part.rowIds && !part.columnIds,
      ...part,
    };
    this.applyStarted((await mutate(RunBoardDocument, { input })).run);
  }

  /** With `rescore`, judges are asked again where their scores could be reused. */
  async score({ rescore = false } = {}): Promise<void> {
    await saveAll();
    const input = { boardId: this.editor.id, budget: this.budget(), rescore };
    this.applyStarted((await mutate(ScoreBoardDocument, { input })).run);
  }

  async cancel(): Promise<void> {
    for (const { id } of this.active.get()) await mutate(CancelBoardRunDocument, { runId: id });
    await this.recheck();
  }

  applyRun(run: Run): void {
    const active = this.active.get();
    const known = active.some(({ id }) => id === run.id);
    if (hasEnded(run)) {
      this.endedIds.add(run.id);
      this.active.set(active.filter(({ id }) => id !== run.id));
      this.ended.set(run);
      // The old price is no longer true.
      this.estimate.set(null);
      this.onStartOrEnd();
    } else if (known) {
      this.active.set(active.map((one) => (one.id === run.id ? run : one)));
    } else if (!this.endedIds.has(run.id)) {
      this.active.set([...active, run]);
      this.ended.set(null);
      this.onStartOrEnd();
    }
  }

  /** No frame tells of a run that ended while the connection was lost. */
  async recheck(): Promise<void> {
    for (const { id } of this.active.get()) {
      const { run } = await query(BoardRunStateDocument, { id });
      if (run && hasEnded(run)) this.applyRun(run);
    }
  }

  private applyStarted(run: Run | null): void {
    if (run && !this.active.get().some(({ id }) => id === run.id)) this.applyRun(run);
  }

  /** Throws where an option is wrong. */
  budget(): RunBoardInput["budget"] {
    const fault = optionFault(this.options.get());
    if (fault) throw new Error(fault);
    const { usd, tokens } = this.options.get();
    return usd === null && tokens === null ? null : { usd: usd?.toFixed(9) ?? null, tokens };
  }

  private async readEstimate(): Promise<void> {
    if (this.active.get().length) return;
    const large = this.cellCount() > MOST_CELLS_PRICED_UNASKED;
    if (large) this.estimate.set(null);
    if (large && !this.estimateInView) return;
    const { repeats, rerun } = this.options.get();
    const asked = { id: this.editor.id, repeats: repeats ?? 1, rerun };
    const answer = await query(BoardEstimateDocument, asked).catch(() => undefined);
    this.estimate.set(answer?.board?.estimate ?? null);
  }
}
