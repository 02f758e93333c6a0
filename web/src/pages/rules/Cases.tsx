import { Check, ListChecks, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { mutate } from "../../api/client";
import {
  AcceptRuleCasesDocument,
  DeleteRuleCaseDocument,
  type RuleCaseFragment,
  RuleCasesDocument,
  type RuleFactsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import type { LiveRun } from "../../parts/liveRun";
import { plural, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { CaseDialog } from "./CaseDialog";
import { CellVerdict } from "./CellVerdict";
import { Judged } from "./terms";

const PREVIEW_CHARACTERS = 300;

const accept = (cases: readonly RuleCaseFragment[]) =>
  submit("The acceptance", AcceptRuleCasesDocument, { ids: cases.map(({ id }) => id) });

function LastResult({ testCase: { lastResult, lastError, passing, stale } }: { testCase: RuleCaseFragment }) {
  if (!lastResult && !lastError) return <span className="muted">Not run</span>;
  return (
    <div className="row wrap">
      {lastResult && <Judged verdict={lastResult} right={passing === true} stale={stale} />}
      {lastError && (
        <Badge tone="warn" title={lastError.message}>
          {words(lastError.code)}
        </Badge>
      )}
    </div>
  );
}

function Actions({ testCase }: { testCase: RuleCaseFragment }) {
  const { id, name, reviewed } = testCase;
  const remove = () =>
    confirmThen({
      title: `Delete “${name}”?`,
      description: "It leaves the judge's track record too.",
      submit: "Delete",
      onSubmit: () => mutate(DeleteRuleCaseDocument, { id }),
    });
  return (
    <div className="row">
      <span className="grow" />
      {!reviewed && (
        <Button
          small
          icon={Check}
          label={`Accept ${name}`}
          needs="playground.update"
          onClick={() => accept([testCase])}
        >
          Accept
        </Button>
      )}
      <Button
        variant="quiet"
        small
        icon={Trash2}
        label={`Delete ${name}`}
        needs="playground.delete"
        onClick={remove}
      />
    </div>
  );
}

interface Props {
  rule: RuleFactsFragment;
  /** A test run by the rule's own judge. */
  live?: LiveRun;
  /** The ways to get cases, for a rule that has none. */
  adding: ReactNode;
}

export function Cases({ rule, live, adding }: Props) {
  const cursors = useCursors();
  const page = useData(RuleCasesDocument, { id: rule.id, after: cursors.after });
  const liveCells = new Map([...(live?.cells.values() ?? [])].map((cell) => [cell.row.sourceId, cell]));

  const columns: TableColumn<RuleCaseFragment>[] = [
    {
      header: "Case",
      cell: (testCase) => (
        <div className="row">
          <button
            type="button"
            className="rule-open"
            disabled={testCase.sampleInput === null}
            onClick={() => openDialog(<CaseDialog ruleId={rule.id} testCase={testCase} />)}
          >
            {testCase.name}
          </button>
          {testCase.origin === "GENERATED" && (
            <Badge tone={testCase.reviewed ? "neutral" : "warn"}>
              {testCase.reviewed ? "generated" : "to review"}
            </Badge>
          )}
          {testCase.origin === "CELL" && <Badge>from a board</Badge>}
        </div>
      ),
    },
    {
      header: "Sample",
      cell: ({ sampleInput, inputType }) => (
        <div className={inputType === "CODE" ? "rule-brief mono" : "rule-brief"} dir="auto">
          {sampleInput?.slice(0, PREVIEW_CHARACTERS) ?? <span className="muted">Hidden from your role</span>}
        </div>
      ),
    },
    { header: "Expected", cell: ({ expectedVerdict }) => words(expectedVerdict) },
    {
      header: "The judge said",
      cell: (testCase) => {
        const cell = liveCells.get(testCase.id);
        if (cell) return <CellVerdict cell={cell} />;
        return live ? <span className="muted">Queued</span> : <LastResult testCase={testCase} />;
      },
    },
    { header: "Actions", kind: "actions", cell: (testCase) => <Actions testCase={testCase} /> },
  ];

  return (
    <Loaded from={page}>
      {({ rule: found }) => {
        const cases = found?.testCases.nodes ?? [];
        const waiting = cases.filter(({ reviewed }) => !reviewed);
        const acceptAll = waiting.length > 1 && (
          <Button small needs="playground.update" onClick={() => accept(waiting)}>
            Accept the {waiting.length} below
          </Button>
        );
        return (
          <>
            {rule.unreviewedCount > 0 && (
              <Notice tone="warn" actions={acceptAll}>
                {`${plural(rule.unreviewedCount, "generated case")} to review. An expected verdict is a model's opinion until you accept it.`}
              </Notice>
            )}
            {cases.length ? (
              <Table label="Test cases" columns={columns} items={cases} keyOf={({ id }) => id} />
            ) : (
              <EmptyState icon={ListChecks} title="No test case yet" actions={adding}>
                Samples with the right verdict show how far this rule's judge can be trusted.
              </EmptyState>
            )}
            {found && <Pager cursors={cursors} page={found.testCases.pageInfo} />}
          </>
        );
      }}
    </Loaded>
  );
}
