import { useState } from "react";
import {
  CellInFullDocument,
  JudgeReportsDocument,
  type JudgeReportsQuery,
  type RuleRunFragment,
  RunCellsDocument,
  type RunRowFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { CellDetail } from "../../parts/CellDetail";
import { Letter } from "../../parts/Letter";
import { type CellRow, cellsOnAPage, inRows, type LiveRun } from "../../parts/liveRun";
import { Values } from "../../parts/Values";
import { count, dollars, moment, plural, UNKNOWN, words } from "../../text/format";
import { asText, isObject } from "../../text/json";
import { Dialog, openDialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { CellVerdict } from "./CellVerdict";
import { Right, Share } from "./record";

type Report = NonNullable<NonNullable<JudgeReportsQuery["run"]>["ruleReport"]>["judges"][number];

const REPORT_COLUMNS: TableColumn<Report>[] = [
  {
    header: "Judge",
    cell: ({ column: { letter, name } }) => (
      <span className="row">
        <Letter letter={letter} /> <strong className="text">{name}</strong>
      </span>
    ),
  },
  { header: "Right", cell: (report) => <Right record={report} /> },
  {
    header: "Violations caught",
    cell: ({ violationsCaught }) => <Share share={violationsCaught} tone="good" />,
  },
  { header: "False alarms", cell: ({ falseAlarms }) => <Share share={falseAlarms} tone="bad" /> },
  { header: "No verdict", kind: "number", cell: ({ unjudged }) => count(unjudged) },
  { header: "Cost", kind: "number", cell: ({ cost }) => dollars(cost) },
];

function caseName({ metadata, index }: RunRowFragment): string {
  return isObject(metadata) ? asText(metadata.case) : `Case ${index + 1}`;
}

function AnswerDialog({ id, row, judge }: { id: string; row: RunRowFragment; judge: string }) {
  return (
    <Dialog wide title={caseName(row)} description={`Judged by ${judge}`}>
      <Values values={{ Sample: isObject(row.input) ? row.input.sample_input : null }} />
      <Loaded from={useData(CellInFullDocument, { id })}>
        {({ cell }) => cell && <CellDetail cell={cell} />}
      </Loaded>
    </Dialog>
  );
}

function Verdicts({ run, live }: { run: RuleRunFragment; live?: LiveRun }) {
  const cursors = useCursors();
  const [onlyFailures, setOnlyFailures] = useState(false);
  const first = cellsOnAPage(run.columns.length, run.repeats);
  const page = useData(RunCellsDocument, {
    id: run.id,
    first,
    after: cursors.after,
    onlyFailures,
    onlyDifferences: false,
  });
  const columns: TableColumn<CellRow>[] = [
    { header: "Case", cell: ({ row }) => <span className="text">{caseName(row)}</span> },
    { header: "Expected", cell: ({ row }) => words(asText(row.expectedOutput)) || UNKNOWN },
    ...run.columns.map(({ letter, name }, at) => ({
      header: `${letter}: ${name}`,
      cell: ({ row, columns }: CellRow) => (
        <div className="row wrap">
          {columns[at]?.map((cell) => (
            <button
              key={cell.id}
              type="button"
              title="Read why"
              onClick={() => openDialog(<AnswerDialog id={cell.id} row={row} judge={name} />)}
            >
              <CellVerdict cell={cell} />
            </button>
          ))}
        </div>
      ),
    })),
  ];
  const filter = (
    <Checkbox
      label="Only cases that a judge got wrong"
      value={onlyFailures}
      onChange={(on) => {
        setOnlyFailures(on);
        cursors.setTrail([]);
      }}
    />
  );
  return (
    <Section title="Case by case" actions={filter}>
      <Loaded from={page}>
        {({ run: shown }) =>
          shown?.cells.nodes.length ? (
            <>
              <Table
                label="Verdicts"
                columns={columns}
                items={inRows(shown.cells.nodes, run.columns, live)}
                keyOf={({ row }) => row.id}
              />
              <Pager cursors={cursors} page={shown.cells.pageInfo} />
            </>
          ) : (
            <p className="block muted">No case matches.</p>
          )
        }
      </Loaded>
    </Section>
  );
}

/** One test run by several judges. */
export function Judges({ run, live }: { run: RuleRunFragment; live?: LiveRun }) {
  return (
    <>
      <Loaded from={useData(JudgeReportsDocument, { id: run.id })}>
        {({ run: found }) =>
          found?.ruleReport && (
            <div className="stack tight">
              {found.ruleReport.stale && (
                <Notice tone="warn">
                  Stale: the rule or its cases have changed since this comparison. Compare the judges again.
                </Notice>
              )}
              <Table
                label="Judges"
                columns={REPORT_COLUMNS}
                items={found.ruleReport.judges}
                keyOf={({ column }) => column.id}
              />
              <p className="note">
                The run of {moment(run.createdAt)}, with 95% intervals.
                {found.ruleReport.unreviewed > 0 &&
                  ` It includes ${plural(found.ruleReport.unreviewed, "generated case")} that nobody had accepted.`}
              </p>
            </div>
          )
        }
      </Loaded>
      <Verdicts {...{ run, live }} />
    </>
  );
}
