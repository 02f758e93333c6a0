import { useState } from "react";
import type { SliceFactsFragment, SliceInput } from "../../api/generated";
import { count, plural, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { differenceAxis, IntervalLine, IntervalTicks } from "../IntervalPlot";
import { DECISIONS, differenceText, meanText } from "../summaryText";
import { WRONG_FIELD } from "./names";

interface Props {
  /** Those of one field. */
  slices: readonly SliceFactsFragment[];
  /** How many there are in all fields. */
  among: number;
  /** The baseline, and the column that is compared with it. */
  sides: readonly { letter: string; name: string }[];
  scorer?: { id: string; rate: boolean };
  chosen: SliceInput | null;
  onChoose: (slice: SliceInput | null) => void;
  /** In place of the field’s name. */
  heading?: string;
}

const SHOWN_AT_FIRST = 12;

/** Each slice's difference from the baseline. Those that are surely worse come first, and then those that lost most rows. */
export function SlicePlot({ slices, among, sides, scorer, chosen, onChoose, heading }: Props) {
  const [all, setAll] = useState(false);
  const rate = scorer?.rate ?? false;
  const lines = slices
    .map((slice) => {
      const results = sides.map(({ letter }) =>
        slice.results.find(({ column, scorerId }) => column.letter === letter && scorerId === scorer?.id),
      );
      const versus = results.at(-1)?.comparison;
      return {
        ...slice,
        means: results.map((one) => one?.mean),
        versus,
        alarm: versus?.decision === "WORSE" ? 2 : Number(versus?.doubtful ?? false),
        lost: versus ? Math.max(0, versus.losses - versus.wins) : 0,
      };
    })
    .toSorted((one, other) => other.alarm - one.alarm || other.lost - one.lost);
  const shown = all ? lines : lines.slice(0, SHOWN_AT_FIRST);
  const axis = differenceAxis(shown.flatMap(({ versus }) => versus ?? []));
  const compared = lines.some(({ versus }) => versus);
  const title =
    heading ?? (slices.some(({ isClass }) => isClass) ? "By class" : `By ${slices[0]?.field ?? ""}`);
  const ofFields = slices[0]?.field === WRONG_FIELD;
  const click = ofFields ? "Click to show the rows that have it wrong." : "Click to show these rows.";
  return (
    <figure className="card stack tight" aria-label={title}>
      <figcaption className="row wrap">
        <strong className="truncate">{title}</strong>
        <span className="note">
          {sides.map(({ name }) => name).join(" → ")}
          {compared &&
            `${rate ? ", in points" : ""}. The intervals allow for ${plural(among, ofFields ? "field" : "slice")}.`}
          {compared && lines.length > shown.length && ` These are the worst ${count(shown.length)}.`}
        </span>
      </figcaption>
      <div className="slice-plot small number">
        {shown.map(({ field, value, rows, means, versus }) => {
          const pressed = chosen?.field === field && chosen.value === value;
          const tone = versus?.doubtful ? "warn" : DECISIONS[versus?.decision ?? "INCONCLUSIVE"].tone;
          const seen = versus ? versus.wins + versus.losses + versus.ties : rows;
          return (
            <button
              key={value}
              type="button"
              className={tone}
              aria-pressed={pressed}
              title={
                versus
                  ? `Won ${count(versus.wins)}, lost ${count(versus.losses)}, tied ${count(versus.ties)}: ${differenceText(versus.low, rate)} to ${differenceText(versus.high, rate)}. ${click}`
                  : click
              }
              onClick={() => onChoose(pressed ? null : { field, value })}
            >
              <span className="truncate slice-value" dir="auto">
                {value}
              </span>
              <span className="muted">
                {seen < rows && `${count(seen)} of `}
                {plural(rows, "row")}
              </span>
              <span>{scorer && means.map((mean) => meanText(mean, rate)).join(" → ")}</span>
              {versus && (
                <>
                  <IntervalLine axis={axis} {...versus} />
                  <strong>{differenceText(versus.difference, rate)}</strong>
                  <Badge tone={tone}>{words(versus.outcome.replace(" to tell", ""))}</Badge>
                </>
              )}
            </button>
          );
        })}
        {compared && <IntervalTicks axis={axis} rate={rate} />}
      </div>
      {lines.length > shown.length && (
        <Button small onClick={() => setAll(true)}>
          Show all {count(lines.length)}
        </Button>
      )}
    </figure>
  );
}
