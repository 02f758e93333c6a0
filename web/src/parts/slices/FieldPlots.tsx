import type { ComponentProps } from "react";
import type { FieldFactsFragment } from "../../api/generated";
import { WRONG_FIELD } from "./names";
import { SlicePlot } from "./SlicePlot";

interface Props extends Pick<ComponentProps<typeof SlicePlot>, "sides" | "chosen" | "onChoose"> {
  fields: readonly FieldFactsFragment[];
  scorers: readonly { id: string; name: string }[];
}

/** How often each field of the answers is right, in a plot for each scorer that grades fields. */
export function FieldPlots({ fields, scorers, ...rest }: Props) {
  const graded = scorers
    .map((scorer) => ({ scorer, own: fields.filter(({ results }) => results[0]?.scorerId === scorer.id) }))
    .filter(({ own }) => own.length);
  return graded.map(({ scorer: { id, name }, own }) => (
    <SlicePlot
      key={id}
      heading={graded.length > 1 ? `By field, for ${name}` : "By field"}
      slices={own.map(({ name, rows, results }) => ({
        field: WRONG_FIELD,
        value: name,
        isClass: false,
        rows,
        results,
      }))}
      among={fields.length}
      scorer={{ id, rate: true }}
      {...rest}
    />
  ));
}
