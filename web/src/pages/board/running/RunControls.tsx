import { Play, SlidersHorizontal, Square } from "lucide-react";
import { useEffect, useRef } from "react";
import type { BoardEstimateFragment } from "../../../api/generated";
import { useStore } from "../../../api/store";
import { RunProgress } from "../../../parts/RunProgress";
import { dollars, plural } from "../../../text/format";
import { Button } from "../../../ui/Button";
import { Popover } from "../../../ui/Popover";
import { type BoardModel, useBoard } from "../state/BoardModel";
import type { RunOptions as Options } from "../state/Runner";
import { RunOptions } from "./RunOptions";

function priceOf({ total }: BoardEstimateFragment): string {
  if (total.calls === 0) return "no calls";
  if (total.likelyCost === null) return plural(total.calls, "call");
  return `${total.unpricedCalls ? "over" : "about"} ${dollars(total.likelyCost)}`;
}

/** Names each option that changes what a run spends. */
function summaryOf({ usd, tokens, repeats, rerun }: Options): string {
  const caps = [usd !== null && dollars(usd), tokens !== null && plural(tokens, "token")].filter(Boolean);
  const budget = caps.length ? `Budget ${caps.join(", ")}` : "No budget";
  return [budget, (repeats ?? 1) > 1 && `×${repeats ?? 1}`, rerun && "afresh"].filter(Boolean).join(" · ");
}

function RunButton({ model }: { model: BoardModel }) {
  const { rowCount, columns } = useBoard(model);
  const estimate = useStore(model.runner.estimate);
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
      button.current?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <Button
      ref={button}
      variant="primary"
      icon={Play}
      needs="playground.update"
      title="Run every cell (Ctrl+Enter)"
      disabled={!rowCount || !columns.length}
      onClick={() => model.runner.run()}
    >
      Run
      {estimate && !estimate.refusal && <span className="run-estimate number">· {priceOf(estimate)}</span>}
    </Button>
  );
}

export function RunControls({ model }: { model: BoardModel }) {
  const { runner } = model;
  const active = useStore(runner.active);
  const options = useStore(runner.options);
  const [largest] = active.toSorted((one, other) => other.progress.total - one.progress.total);
  return (
    <div className="run-controls">
      {largest ? (
        <>
          <RunProgress run={largest} />
          <Button icon={Square} needs="playground.update" onClick={() => runner.cancel()}>
            {active.length > 1 ? `Cancel ${active.length} runs` : "Cancel"}
          </Button>
        </>
      ) : (
        <>
          <Popover
            align="end"
            button={{
              icon: SlidersHorizontal,
              title: "Estimate, budget and run options",
              needs: "playground.update",
              children: summaryOf(options),
            }}
          >
            {() => <RunOptions runner={runner} />}
          </Popover>
          <RunButton model={model} />
        </>
      )}
    </div>
  );
}
