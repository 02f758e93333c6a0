import { ChartScatter, CircleX, Diff, Layers, Shuffle } from "lucide-react";
import { useState } from "react";
import { useCan } from "../../../api/session";
import { usePart, useStore } from "../../../api/store";
import { SliceFilter } from "../../../parts/slices/SliceFilter";
import { decisionOf } from "../../../parts/summaryText";
import { Badge } from "../../../ui/Badge";
import { Button } from "../../../ui/Button";
import { toastError } from "../../../ui/toasts";
import { JudgeLines } from "../../reviews/JudgeLines";
import { TrackRecords } from "../../rules/record";
import { AgainstProduction } from "../../prompts/AgainstProduction";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { BoardSlices } from "./BoardSlices";
import { awaitsScores, comparedBy, headline } from "./comparisons";
import { LastRun } from "./LastRun";
import { VerdictDetails } from "./VerdictDetails";

const FILTERS = [
  { name: "onlyDifferences", label: "Only differences", icon: Diff },
  { name: "onlyFailures", label: "Only failures", icon: CircleX },
  { name: "onlyUnstable", label: "Only unstable", icon: Shuffle },
] as const;

const DETAILS = [
  { label: "Plots", icon: ChartScatter },
  { label: "Slices", icon: Layers },
] as const;

function Sentence({ model }: { model: BoardModel }) {
  const { scorers, columns } = useBoard(model);
  const summaries = useStore(model.summaries);
  const running = usePart(model.runner.active, (runs) => runs.length > 0);
  const editable = useCan("playground.update");
  const [scorer] = scorers;
  const lead = headline(comparedBy(scorer, summaries ?? []), scorer?.higherIsBetter ?? true);
  if (lead && (lead.difference !== null || !running)) {
    const scoring = awaitsScores(lead, summaries ?? []);
    const remedy = () => (scoring ? model.runner.score() : model.runner.run()).catch(toastError);
    const warns =
      lead.failuresCouldChange || [lead.worseParts, lead.doubtfulParts, lead.unseenParts].flat().length > 0;
    return (
      <p className={warns ? "verdict whole" : "verdict"} title={lead.sentence}>
        <Badge tone={decisionOf(lead).tone}>{decisionOf(lead).label}</Badge>{" "}
        {lead.corrected && "Corrected by people’s labels: "}
        {lead.sentence}{" "}
        {lead.difference === null && editable && (
          <button type="button" className="link" onClick={() => void remedy()}>
            {scoring ? "Score the present outputs" : "Run the board"}
          </button>
        )}
      </p>
    );
  }
  if (!scorer) {
    return (
      <p className="verdict muted">
        <button type="button" className="link" onClick={() => model.opened.set({ kind: "scorers" })}>
          Add a scorer
        </button>{" "}
        to learn which column is better, and how surely.
      </p>
    );
  }
  const next =
    columns.length < 2
      ? "Add a second column to compare with A."
      : running
        ? "The verdict follows the first scores."
        : "Run the board for a verdict.";
  return <p className="verdict muted">{summaries && next}</p>;
}

export function VerdictBar({ model }: { model: BoardModel }) {
  const { id, scorers, rowCount } = useBoard(model);
  const summaries = useStore(model.summaries) ?? [];
  const filter = useStore(model.rows.filter);
  const [opened, setOpened] = useState<(typeof DETAILS)[number]["label"]>();
  const running = usePart(model.runner.active, (runs) => runs.length > 0);
  if (!rowCount) return null;
  const lead = headline(comparedBy(scorers[0], summaries), scorers[0]?.higherIsBetter ?? true);
  const metrics = summaries.flatMap((summary) => summary.metrics);
  const filters = FILTERS.filter(
    ({ name }) => name !== "onlyUnstable" || filter[name] || metrics.some(({ unstable }) => unstable),
  );
  return (
    <>
      <section className="verdict-bar" aria-label="Verdict">
        <Sentence model={model} />
        <LastRun model={model} />
        <AgainstProduction model={model} />
        {DETAILS.map(({ label, icon }) => (
          <Button
            key={label}
            small
            {...{ icon, label }}
            aria-pressed={opened === label}
            disabled={opened !== label && !metrics.length}
            onClick={() => setOpened(opened === label ? undefined : label)}
          >
            <span>{label}</span>
          </Button>
        ))}
        <SliceFilter slice={filter.slice} onClear={() => model.rows.narrow({ ...filter, slice: null })} />
        {filters.map(({ name, label, icon }) => (
          <Button
            key={name}
            small
            icon={icon}
            label={label}
            aria-pressed={filter[name]}
            onClick={() => model.rows.narrow({ ...filter, [name]: !filter[name] })}
          >
            <span>{label}</span>
          </Button>
        ))}
      </section>
      <JudgeLines
        boardId={id}
        budget={() => model.runner.budget()}
        {...{ scorers, summaries, running }}
        uncorrected={lead?.uncorrected}
      />
      <TrackRecords scorers={scorers} />
      {opened === "Plots" && <VerdictDetails scorers={scorers} summaries={summaries} />}
      {opened === "Slices" && <BoardSlices model={model} />}
    </>
  );
}
