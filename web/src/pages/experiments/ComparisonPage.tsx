import { ArrowLeftRight, Columns3 } from "lucide-react";
import { useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import {
  type CellPreviewFragment,
  ComparedRowsDocument,
  ExperimentComparisonDocument,
  type ExperimentComparisonQuery,
  type RowChange,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { latest, useLiveRun } from "../../parts/liveRun";
import { RunStatus } from "../../parts/RunStatus";
import { NotFound } from "../../shell/ErrorPages";
import { count, words } from "../../text/format";
import { Badge, type Tone } from "../../ui/Badge";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { against, sideBySide } from "./addresses";
import { Results } from "./Results";
import { ScorerChoice } from "./ScorerChoice";
import { AssuranceBadge, Totals, Verdict } from "./summaries";
import { WithPanel } from "./WithPanel";

const TONES: Record<RowChange, Tone> = {
  IMPROVED: "good",
  REGRESSED: "bad",
  UNCHANGED: "neutral",
  NEW: "info",
  MISSING: "warn",
  UNSCORED: "warn",
};

interface Props {
  comparison: NonNullable<ExperimentComparisonQuery["compareExperiments"]>;
  onScorer: (scorerId: string) => void;
}

function Comparison({ comparison, onScorer }: Props) {
  const { baseline, candidate, baselineSummary, candidateSummary, counts, checks, notes } = comparison;
  const scorerId = comparison.decidingCheck?.scorerId;
  const together = baseline.run.id === candidate.run.id;
  const liveBaseline = useLiveRun(baseline.run);
  const liveCandidate = useLiveRun(together ? undefined : candidate.run);
  const texts = new Map([...(liveBaseline?.texts ?? []), ...(liveCandidate?.texts ?? [])]);
  const upToDate = (cell: CellPreviewFragment) => latest(latest(cell, liveBaseline), liveCandidate);
  // Without a shared scorer, only the outputs are compared.
  const labelOf = (change: RowChange) => (change === "UNSCORED" && !scorerId ? "Different" : words(change));
  const cursors = useCursors();
  const [change, setChange] = useState<RowChange | "ALL">("ALL");
  const page = useData(ComparedRowsDocument, {
    baselineId: baseline.id,
    candidateId: candidate.id,
    scorerId,
    changes: change === "ALL" ? null : [change],
    after: cursors.after,
  });

  const changes = (Object.keys(TONES) as RowChange[]).flatMap((value) => {
    const rows = counts[value.toLowerCase() as Lowercase<RowChange>];
    const usual = scorerId && (value === "IMPROVED" || value === "REGRESSED");
    return rows || usual ? { value, label: `${labelOf(value)} ${count(rows)}`, disabled: !rows } : [];
  });
  const columns = (
    [
      [baseline, baselineSummary],
      [candidate, candidateSummary],
    ] as const
  ).map(([{ id, name }, summary]) => ({
    letter: summary.column.letter,
    title: <Link to={`/experiments/${id}`}>{name}</Link>,
    totals: <Totals {...{ summary, scorerId }} all={[baselineSummary, candidateSummary]} />,
    source: { experimentId: id },
  }));
  const description = (
    <>
      {candidate.name}, against {baseline.name} <AssuranceBadge assurance={comparison.assurance} />
    </>
  );
  const actions = (
    <>
      <Link className="button plain" to={against(baseline, candidate)}>
        <ArrowLeftRight aria-hidden /> Swap
      </Link>
      {together && (
        <Link className="button plain" to={sideBySide(candidate.run)}>
          <Columns3 aria-hidden /> Side by side
        </Link>
      )}
    </>
  );

  return (
    <WithPanel texts={texts}>
      {(open) => (
        <Page
          wide
          title={`${candidateSummary.column.letter} against ${baselineSummary.column.letter}`}
          {...{ description, actions }}
        >
          <RunStatus
            run={liveBaseline?.run ?? baseline.run}
            doing="Running"
            of={together ? undefined : baseline.name}
          />
          {!together && (
            <RunStatus run={liveCandidate?.run ?? candidate.run} doing="Running" of={candidate.name} />
          )}
          <Verdict summaries={[candidateSummary]} scorerId={scorerId} />
          {notes.map((note) => (
            <Notice key={note}>{note}</Notice>
          ))}
          <div className="row wrap results-filters">
            <Segmented<RowChange | "ALL">
              label="Rows shown"
              options={[{ value: "ALL", label: "All rows" }, ...changes]}
              value={change}
              onChange={(chosen) => {
                setChange(chosen);
                cursors.setTrail([]);
              }}
            />
            <span className="grow" />
            <ScorerChoice scorers={checks} value={scorerId} onChange={onScorer} />
          </div>
          <Loaded from={page}>
            {({ compareExperiments: found }) =>
              found ? (
                <>
                  <Results
                    columns={columns}
                    rows={found.rows.nodes.map(({ row, change, baselineCells, candidateCells }) => ({
                      row,
                      columns: [baselineCells.map(upToDate), candidateCells.map(upToDate)],
                      mark: change !== "UNCHANGED" && <Badge tone={TONES[change]}>{labelOf(change)}</Badge>,
                    }))}
                    texts={texts}
                    onOpen={open}
                  />
                  <Pager cursors={cursors} page={found.rows.pageInfo} />
                </>
              ) : (
                <NotFound what="experiment" />
              )
            }
          </Loaded>
        </Page>
      )}
    </WithPanel>
  );
}

export function ComparisonPage() {
  const { baselineId = "", candidateId = "" } = useParams();
  const [search, setSearch] = useSearchParams();
  return (
    <Loaded
      from={useData(ExperimentComparisonDocument, {
        baselineId,
        candidateId,
        scorerId: search.get("scorer"),
      })}
    >
      {({ compareExperiments }) =>
        compareExperiments ? (
          <Comparison comparison={compareExperiments} onScorer={(scorer) => setSearch({ scorer })} />
        ) : (
          <NotFound what="experiment" />
        )
      }
    </Loaded>
  );
}
