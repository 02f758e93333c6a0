import { CircleStop, Play, SlidersHorizontal } from "lucide-react";
import { type MouseEvent, useEffect, useRef } from "react";
import type { EstimateFragment } from "../../../api/generated";
import { usePart, useStore } from "../../../api/store";
import { RunProgress } from "../../../parts/RunProgress";
import { dollars, plural } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Popover } from "../../../ui/Popover";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { MOST_CELLS_PRICED_UNASKED, optionFault, type RunOptions as Options } from "../state/Runner";
import { RunOptions } from "./RunOptions";

/** What a function spends by itself is not known. */
function priceOf({ total, functions }: EstimateFragment): string {
  if (total.calls === 0) return "no calls";
  const unpriced = total.unpricedCalls + functions.calls;
  // The likely cost is that of conversations that end at once.
  const open = total.leastCalls < total.calls;
  if (total.likelyCost === null || (unpriced && !Number(total.likelyCost)))
    return `${open ? "up to " : ""}${plural(total.calls, "call")}`;
  return `${unpriced || open ? "over" : "about"} ${dollars(total.likelyCost)}`;
}

/** Names each option that changes what a run spends. */
function summaryOf({ usd, tokens, repeats, rerun }: Options): string {
  const caps = [usd !== null && dollars(usd), tokens !== null && plural(tokens, "token")].filter(Boolean);
  const budget = caps.length ? `Budget ${caps.join(", ")}` : "No budget";
  return [budget, (repeats ?? 1) > 1 && `×${repeats ?? 1}`, rerun && "afresh"].filter(Boolean).join(" · ");
}

/** One button starts and cancels, so that it keeps the focus. */
function RunButton({ model }: { model: BoardModel }) {
  const { runner } = model;
  const { rowCount, columns } = useBoard(model);
  const estimate = useStore(runner.estimate);
  const running = usePart(runner.active, (runs) => runs.length);
  const cells = usePart(runner.options, () => runner.cellCount());
  const size = estimate?.cells
    ? priceOf(estimate)
    : cells > MOST_CELLS_PRICED_UNASKED && plural(cells, "cell");
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (
        event.key !== "Enter" ||
        !(event.ctrlKey || event.metaKey) ||
        document.querySelector("dialog[open]")
      )
        return;
      event.preventDefault();
      if (!runner.active.get().length) button.current?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [runner]);

  const common = {
    ref: button,
    needs: "playground.update",
    // The second click of a double click would undo the first.
    onClickCapture: (event: MouseEvent) => event.detail > 1 && event.stopPropagation(),
  } as const;
  return running ? (
    <Button {...common} icon={CircleStop} onClick={() => runner.cancel()}>
      {running > 1 ? `Cancel ${running} runs` : "Cancel"}
    </Button>
  ) : (
    <Button
      {...common}
      variant="primary"
      icon={Play}
      title="Run every cell (Ctrl+Enter)"
      disabled={!rowCount || !columns.length}
      onClick={() => runner.run()}
    >
      Run
      {size && <span className="run-estimate number">· {size}</span>}
    </Button>
  );
}

export function RunControls({ model }: { model: BoardModel }) {
  const { runner } = model;
  const options = useStore(runner.options);
  const [largest] = useStore(runner.active).toSorted(
    (one, other) => other.progress.total - one.progress.total,
  );
  return (
    <div className="run-controls">
      {largest ? (
        <RunProgress run={largest} />
      ) : (
        <Popover
          align="end"
          button={{
            icon: SlidersHorizontal,
            title: "Estimate, budget and run options",
            needs: "playground.update",
            children: optionFault(options) ? "Check the options" : summaryOf(options),
          }}
        >
          {() => <RunOptions runner={runner} />}
        </Popover>
      )}
      <RunButton model={model} />
    </div>
  );
}
