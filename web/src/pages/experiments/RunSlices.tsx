import { useState } from "react";
import { type ExperimentSummaryFragment, RunSlicesDocument, type SliceInput } from "../../api/generated";
import { useData } from "../../api/useData";
import { Breakdown } from "../../parts/slices/Breakdown";
import { toggled } from "../../parts/slices/names";
import { useLastAnswer } from "../../parts/slices/useLastAnswer";
import { isRate } from "../../parts/summaryText";
import { Loaded } from "../../ui/Loaded";

interface Props {
  id: string;
  summaries: readonly ExperimentSummaryFragment[];
  chosen: SliceInput | null;
  onChoose: (slice: SliceInput | null) => void;
}

/** A run never changes, so another pick is only for looking. */
export function RunSlices({ id, summaries, ...choice }: Props) {
  const [picked, setPicked] = useState<string[] | null>(null);
  const scorers = (summaries[0]?.metrics ?? []).map(({ scorerId, scorerName, scale }) => ({
    id: scorerId,
    name: scorerName,
    rate: isRate(scale),
  }));
  return (
    <section className="run-slices" aria-label="Slices" tabIndex={0}>
      <Loaded from={useLastAnswer(useData(RunSlicesDocument, { id, by: picked }))}>
        {({ sliced }) =>
          sliced && (
            <Breakdown
              {...{ sliced, summaries, scorers, ...choice }}
              by={picked ?? sliced.sliceBy}
              onToggle={(field) => setPicked(toggled(picked ?? sliced.sliceBy, field))}
            />
          )
        }
      </Loaded>
    </section>
  );
}
