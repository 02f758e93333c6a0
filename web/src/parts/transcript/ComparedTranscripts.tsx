import { Split } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { CellStepsDocument, type CellStepsQuery, type StepFragment } from "../../api/generated";
import { useData } from "../../api/useData";
import { dollars, duration, plural, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Segmented } from "../../ui/Segmented";
import { Ending } from "../Ending";
import { isOpen } from "../frames";
import { Letter } from "../Letter";
import { ScoreChips } from "../ScoreChips";
import { partingStep } from "./parting";
import { StepCard } from "./StepCard";
import { useShownSteps } from "./useShownSteps";

const REFRESH_MS = 1000;

export interface LetteredCell {
  id: string;
  letter: string;
}

/** A cell, and those of other columns in its row. */
export interface Pairing {
  own: LetteredCell;
  others: readonly LetteredCell[];
}

type Cell = NonNullable<CellStepsQuery["cell"]>;

function useCell(id: string) {
  const read = useData(CellStepsDocument, { id });
  const [unsettled, { refresh }] = [read.data?.cell?.settled === false, read];
  useEffect(() => {
    if (!unsettled) return;
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [unsettled, refresh]);
  return read;
}

/** An answer of one call is a transcript of one step. */
function sideOf(cell: Cell, letter: string) {
  const { output: text, toolCalls, usage, cost, latencyMs, finishReason, model, error } = cell;
  const reply = { text, toolCalls: toolCalls ?? [], usage, cost, latencyMs, finishReason, model, error };
  const only: StepFragment = { kind: "MODEL", call: null, reasoning: null, given: null, ...reply };
  const open = isOpen(cell);
  return { cell, letter, open, steps: cell.steps?.length ? cell.steps : open ? [] : [only] };
}

type Side = ReturnType<typeof sideOf>;

function Totals({ cell, letter, steps, open }: Side) {
  return (
    <div className="row wrap">
      <Letter letter={letter} />
      <strong className="truncate">{cell.column.name}</strong>
      <span className="note">
        {[plural(steps.length, "step"), ...(open ? [] : [duration(cell.latencyMs), dollars(cell.cost)])].join(
          " · ",
        )}
      </span>
      <Ending finishReason={cell.finishReason} />
      {cell.status !== "DONE" && <Badge tone={open ? "info" : "warn"}>{words(cell.status)}</Badge>}
      <ScoreChips scores={cell.scores} />
    </div>
  );
}

function Pairs({ one, other }: { one: Side; other: Side }) {
  const sides = [one, other].sort((left, right) => left.letter.localeCompare(right.letter));
  const parting = partingStep(one, other);
  const { shown, more } = useShownSteps(Math.max(one.steps.length, other.steps.length), (parting ?? 0) + 1);
  const marked = useRef<HTMLLIElement>(null);
  return (
    <>
      <div className="step-pair">
        {sides.map((side) => (
          <Totals key={side.letter} {...side} />
        ))}
      </div>
      {parting === null ? (
        <p className="note">They take the same steps{one.open || other.open ? " so far" : ""}.</p>
      ) : (
        <div>
          <Button small icon={Split} onClick={() => marked.current?.focus()}>
            They part at step {parting + 1}
          </Button>
        </div>
      )}
      <ol className="transcript" aria-label="Steps of both">
        {Array.from({ length: shown }, (_, at) => (
          <li
            key={at}
            className="step-pair"
            {...(at === parting && { ref: marked, tabIndex: -1, "aria-current": "step" })}
          >
            {at === parting && (
              <Badge tone="warn" icon={Split}>
                First difference
              </Badge>
            )}
            {sides.map(({ letter, steps, open }) => {
              const [step, mark] = [steps[at], <Letter key={letter} letter={letter} />];
              return step ? (
                <StepCard key={letter} {...{ step, at, mark }} />
              ) : (
                <p key={letter} className="step row note">
                  {mark} {open ? "Not there yet" : "Has ended"}
                </p>
              );
            })}
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

/** Two cells' steps side by side. It follows those that are still running. */
export function ComparedTranscripts({ own, others }: Pairing) {
  const [chosen, setChosen] = useState<string>();
  const other = others.find(({ id }) => id === chosen) ?? others[0] ?? own;
  const [ours, theirs] = [useCell(own.id), useCell(other.id)];
  const options = others.map(({ id, letter }) => ({ value: id, label: letter }));
  return (
    <Dialog wide title={`Transcripts of ${[own.letter, other.letter].sort().join(" and ")}`}>
      {others.length > 1 && (
        <div className="row wrap">
          {own.letter} against
          <Segmented label="The other column" value={other.id} options={options} onChange={setChosen} />
        </div>
      )}
      <Loaded from={ours}>
        {({ cell: one }) => (
          <Loaded from={theirs}>
            {({ cell: second }) =>
              one && second ? (
                <Pairs one={sideOf(one, own.letter)} other={sideOf(second, other.letter)} />
              ) : (
                <p className="note">One of the two answers has been deleted.</p>
              )
            }
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}
