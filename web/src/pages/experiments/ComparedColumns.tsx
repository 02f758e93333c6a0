/** Two columns row by row: those of two experiments, or of two runs. */

import { type ComponentProps, type ReactNode, useState } from "react";
import type {
  CellPreviewFragment,
  ColumnComparisonFragment,
  ComparedPageFragment,
  RowChange,
  RunStateFragment,
} from "../../api/generated";
import { latest, useLiveRun } from "../../parts/liveRun";
import { RunStatus } from "../../parts/RunStatus";
import { ScorerSelect } from "../../parts/ScorerSelect";
import { NotFound } from "../../shell/ErrorPages";
import { count, words } from "../../text/format";
import { Badge, type Tone } from "../../ui/Badge";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { type ResultColumn, Results } from "./Results";
import { Totals, Verdict } from "./summaries";
import { WithPanel } from "./WithPanel";

const TONES: Record<RowChange, Tone> = {
  IMPROVED: "good",
  REGRESSED: "bad",
  UNCHANGED: "neutral",
  NEW: "info",
  MISSING: "warn",
  UNSCORED: "warn",
};

/** Which rows are shown. `variables` are for the query of their page. */
export function useRowChoice() {
  const cursors = useCursors();
  const [change, setChange] = useState<RowChange | "ALL">("ALL");
  const variables = { changes: change === "ALL" ? null : [change], after: cursors.after };
  return { cursors, change, setChange, variables };
}

type Side = Pick<ResultColumn, "title" | "source"> & { name: string; run: RunStateFragment };

interface Props {
  title: string;
  description: ReactNode;
  actions: ReactNode;
  /** Stands above the verdict. */
  children?: ReactNode;
  comparison: ColumnComparisonFragment;
  /** The baseline's and the candidate's. */
  sides: readonly [Side, Side];
  choice: ReturnType<typeof useRowChoice>;
  page: ComponentProps<typeof Loaded<{ compared: ComparedPageFragment | null }>>["from"];
  onScorer: (scorerId: string) => void;
}

export function ComparedColumns({ comparison, sides, choice, page, onScorer, children, ...head }: Props) {
  const { baselineSummary, candidateSummary, counts, checks, notes } = comparison;
  const scorerId = comparison.decidingCheck?.scorerId;
  const [baseline, candidate] = sides;
  const together = baseline.run.id === candidate.run.id;
  const liveBaseline = useLiveRun(baseline.run);
  const liveCandidate = useLiveRun(together ? undefined : candidate.run);
  const texts = new Map([...(liveBaseline?.texts ?? []), ...(liveCandidate?.texts ?? [])]);
  const upToDate = (cell: CellPreviewFragment) => latest(latest(cell, liveBaseline), liveCandidate);
  // Without a shared scorer, only the outputs are compared.
  const labelOf = (change: RowChange) => (change === "UNSCORED" && !scorerId ? "Different" : words(change));
  const changes = (Object.keys(TONES) as RowChange[]).flatMap((value) => {
    const rows = counts[value.toLowerCase() as Lowercase<RowChange>];
    const usual = scorerId && (value === "IMPROVED" || value === "REGRESSED");
    return rows || usual ? { value, label: `${labelOf(value)} ${count(rows)}`, disabled: !rows } : [];
  });
  const columns = [baselineSummary, candidateSummary].map((summary, at, all) => ({
    ...(at ? candidate : baseline),
    letter: summary.column.letter,
    totals: <Totals {...{ summary, scorerId, all }} />,
  }));

  return (
    <WithPanel texts={texts}>
      {(open) => (
        <Page wide {...head}>
          {children}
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
              value={choice.change}
              onChange={(chosen) => {
                choice.setChange(chosen);
                choice.cursors.setTrail([]);
              }}
            />
            <span className="grow" />
            <ScorerSelect scorers={checks} value={scorerId} onChange={onScorer} />
          </div>
          <Loaded from={page}>
            {({ compared }) =>
              compared ? (
                <>
                  <Results
                    columns={columns}
                    rows={compared.rows.nodes.map(({ row, change, baselineCells, candidateCells }) => ({
                      row,
                      columns: [baselineCells.map(upToDate), candidateCells.map(upToDate)],
                      mark: change !== "UNCHANGED" && <Badge tone={TONES[change]}>{labelOf(change)}</Badge>,
                    }))}
                    texts={texts}
                    onOpen={open}
                  />
                  <Pager cursors={choice.cursors} page={compared.rows.pageInfo} />
                </>
              ) : (
                <NotFound what="comparison" />
              )
            }
          </Loaded>
        </Page>
      )}
    </WithPanel>
  );
}
