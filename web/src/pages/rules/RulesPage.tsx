import { Beaker, Plus, Scale } from "lucide-react";
import { Link } from "react-router";
import { type RuleFactsFragment, RuleListDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { count, UNKNOWN, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import type { TableColumn } from "../../ui/Table";
import { Right, Share } from "./record";
import { RuleDialog } from "./RuleDialog";
import { SANDBOX_NEEDS } from "./needs";

const PREVIEW_CHARACTERS = 300;

const COLUMNS: TableColumn<RuleFactsFragment>[] = [
  {
    header: "Rule",
    cell: ({ id, name, statement }) => (
      <>
        <Link className="text" to={`/rules/${id}`}>
          {name}
        </Link>
        {statement !== name && (
          <div className="rule-brief note">{statement.slice(0, PREVIEW_CHARACTERS)}</div>
        )}
      </>
    ),
  },
  { header: "Severity", cell: ({ severity }) => words(severity) },
  {
    header: "Cases",
    cell: ({ cases, unreviewedCount, staleCount }) => (
      <div className="row">
        {count(cases.totalCount)}
        {unreviewedCount > 0 && <Badge tone="warn">{count(unreviewedCount)} to review</Badge>}
        {staleCount > 0 && <Badge>{count(staleCount)} stale</Badge>}
      </div>
    ),
  },
  { header: "The judge is right", cell: ({ accuracy }) => <Right record={accuracy} /> },
  {
    header: "Violations caught",
    cell: ({ accuracy }) => (accuracy ? <Share share={accuracy.violationsCaught} tone="good" /> : UNKNOWN),
  },
  {
    header: "False alarms",
    cell: ({ accuracy }) => (accuracy ? <Share share={accuracy.falseAlarms} tone="bad" /> : UNKNOWN),
  },
];

export function RulesPage() {
  const { variables, ...paging } = useListPaging();
  const actions = (
    <>
      {useCan(SANDBOX_NEEDS) && (
        <Link className="button plain" to="/rules/sandbox">
          <Beaker aria-hidden /> Sandbox
        </Link>
      )}
      <Button
        variant="primary"
        icon={Plus}
        needs="playground.create"
        onClick={() => openDialog(<RuleDialog />)}
      >
        New rule
      </Button>
    </>
  );
  return (
    <ListPage
      title="Rules"
      description="Requirements in plain language, each with a judge whose track record is measured."
      actions={actions}
      from={useData(RuleListDocument, variables)}
      {...paging}
      columns={COLUMNS}
      empty={{
        icon: Scale,
        title: "No rule yet",
        actions,
        children:
          "Try a statement on a sample in the sandbox, or write a rule and test its judge. Any board can then score by it.",
      }}
    />
  );
}
