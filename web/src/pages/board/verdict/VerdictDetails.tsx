import { useState } from "react";
import type { BoardScorerFragment, ColumnSummaryFragment } from "../../../api/generated";
import { CostPlots } from "../../../parts/CostPlots";
import { UnstableRows } from "../../../parts/UnstableRows";
import { IntervalPlot } from "../../../parts/IntervalPlot";
import { Letter } from "../../../parts/Letter";
import { ScorerSelect } from "../../../parts/ScorerSelect";
import { isRate } from "../../../parts/summaryText";
import { comparedBy } from "./comparisons";

interface Props {
  scorers: readonly BoardScorerFragment[];
  summaries: readonly ColumnSummaryFragment[];
}

export function VerdictDetails({ scorers, summaries }: Props) {
  const [scorerId, setScorerId] = useState<string>();
  const scorer = scorers.find(({ id }) => id === scorerId) ?? scorers[0];
  if (!scorer) return null;
  const rate = isRate(scorer.scale);
  const compared = comparedBy(scorer, summaries);
  return (
    <section className="verdict-details" aria-label="The verdict in detail" tabIndex={0}>
      <figure className="card stack tight">
        <figcaption className="row">
          <strong>Difference from A</strong>
          <span className="note grow truncate">
            {rate ? "in points, " : ""}with its interval{scorer.higherIsBetter ? "" : "; lower is better"}
          </span>
          <ScorerSelect scorers={scorers} value={scorer.id} onChange={setScorerId} />
        </figcaption>
        {compared.length ? (
          <IntervalPlot differences={compared} rate={rate} />
        ) : (
          <p className="muted">No column can be compared with A by this scorer yet.</p>
        )}
      </figure>
      <CostPlots summaries={summaries} scorerId={scorer.id} rate={rate} />
      <UnstableRows summaries={summaries} />
      {(compared.length > 1 || scorer !== scorers[0]) && (
        <details className="verdict-sentences">
          <summary>The verdict on each column</summary>
          {compared.map(({ letter, conclusion }) => (
            <p key={letter}>
              <Letter letter={letter} /> <span>{conclusion}</span>
            </p>
          ))}
        </details>
      )}
    </section>
  );
}
