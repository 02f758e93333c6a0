import { useEffect } from "react";
import { BoardLastRunDocument } from "../../../api/generated";
import { useStore } from "../../../api/store";
import { useData } from "../../../api/useData";
import { hasEnded } from "../../../parts/frames";
import { outcomeOf, shortfallOf } from "../../../parts/outcome";
import { dollars, plural } from "../../../text/format";
import { Badge } from "../../../ui/Badge";
import { type BoardModel, useBoard } from "../state/BoardModel";

/** What the last run paid, as the ledger has it. The columns' costs leave out judges and count reused answers. */
export function LastRun({ model }: { model: BoardModel }) {
  const { data, refresh } = useData(BoardLastRunDocument, { id: useBoard(model).id });
  const running = useStore(model.runner.active).length;
  const endedId = useStore(model.runner.ended)?.id;
  useEffect(() => {
    if (endedId) refresh();
  }, [endedId, refresh]);

  const run = data?.board?.latestRun;
  if (!run || !hasEnded(run) || running) return null;
  const { spent, unpricedCalls } = run;
  const { label, tone } = outcomeOf(run);
  const unpriced = unpricedCalls ? ` No price is known for ${plural(unpricedCalls, "call")}.` : "";
  return (
    <p className="last-run note number" title={`Judges included. What it reused cost nothing.${unpriced}`}>
      Last run {spent === null ? "has no known price" : `paid ${unpriced && "over "}${dollars(spent)}`}{" "}
      {tone !== "good" && (
        <Badge tone={tone} title={shortfallOf(run)?.text}>
          {label}
        </Badge>
      )}
    </p>
  );
}
