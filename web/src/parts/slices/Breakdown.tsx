import "./slices.css";
import { useState } from "react";
import type { BoardSlicesQuery, ColumnSummaryFragment, SliceInput } from "../../api/generated";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { ScorerSelect } from "../ScorerSelect";
import { ChangedMistakes, Matrix } from "./Confusion";
import { FieldPlots } from "./FieldPlots";
import { EXPECTED_OUTPUT } from "./names";
import { SlicePlot } from "./SlicePlot";

interface Props {
  sliced: NonNullable<BoardSlicesQuery["sliced"]>;
  summaries: readonly ColumnSummaryFragment[];
  scorers: readonly { id: string; name: string; rate: boolean }[];
  /** The fields that are picked. */
  by: readonly string[];
  onToggle: (field: string) => void;
  /** The slice whose rows are shown. */
  chosen: SliceInput | null;
  onChoose: (slice: SliceInput | null) => void;
}

/** Where one column wins and loses against the baseline: by slice, by class and by field. */
export function Breakdown({ sliced, summaries, scorers, by, onToggle, chosen, onChoose }: Props) {
  const [letter, setLetter] = useState<string>();
  const [scorerId, setScorerId] = useState<string>();
  const { slices, classes, sliceFields } = sliced;
  if (!slices)
    return <p className="muted">Slices are named by the rows’ values, which your role may not read.</p>;

  const scorer = scorers.find(({ id }) => id === scorerId) ?? scorers[0];
  const candidates = summaries.filter(({ isBaseline }) => !isBaseline);
  const candidate =
    candidates.find(({ column }) => column.letter === letter) ??
    candidates.find(({ comparisons }) => comparisons[0]?.worseParts.length) ??
    candidates.find(({ comparisons }) => comparisons[0]?.doubtfulParts.length) ??
    candidates[0];
  const sides = [summaries.find(({ isBaseline }) => isBaseline), candidate].flatMap(
    (one) => one?.column ?? [],
  );
  const classified = sides.flatMap(
    (side) => classes?.columns.find(({ column }) => column.letter === side.letter) ?? [],
  );
  const offered = new Set([...(sliceFields ?? []), ...sliced.sliceBy, ...by]);
  if (!classes) offered.add(EXPECTED_OUTPUT);
  const fields = [...new Set(slices.map(({ field }) => field))];

  return (
    <div className="breakdown">
      <div className="row wrap breakdown-choices">
        <span className="row wrap" role="group" aria-label="Slice by">
          <span className="muted small">Slice by</span>
          {[...offered].map((field) => (
            <Button key={field} small aria-pressed={by.includes(field)} onClick={() => onToggle(field)}>
              <span className="truncate">{field}</span>
            </Button>
          ))}
          {!offered.size && <span className="note">The rows have no field whose values repeat.</span>}
        </span>
        <span className="grow" />
        <ScorerSelect
          label="Scorer of the slices"
          scorers={scorers}
          value={scorer?.id}
          onChange={setScorerId}
        />
        {candidate && candidates.length > 1 && (
          <Segmented
            label="Column to compare"
            value={candidate.column.letter}
            options={candidates.map(({ column }) => ({ value: column.letter, label: column.letter }))}
            onChange={setLetter}
          />
        )}
      </div>
      <div className="breakdown-plots">
        <FieldPlots fields={sliced.fields ?? []} {...{ scorers, sides, chosen, onChoose }} />
        {fields.map((field) => (
          <SlicePlot
            key={field}
            slices={slices.filter((one) => one.field === field)}
            among={slices.length}
            {...{ sides, scorer, chosen, onChoose }}
          />
        ))}
        <ChangedMistakes columns={classified} />
      </div>
      {!fields.length && !sliced.fields?.length && (
        <p className="muted">Pick a field to compare the columns on each of its values.</p>
      )}
      {classes && (
        <div className="breakdown-matrices">
          {classified.map((one) => (
            <Matrix key={one.column.letter} labels={classes.labels} of={one} />
          ))}
        </div>
      )}
    </div>
  );
}
