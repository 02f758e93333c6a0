import { Coins } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import {
  type SpendGrouping,
  SpendGroupsDocument,
  type SpendGroupsQuery,
  SpendTotalsDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { count, dollars, plural } from "../../text/format";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { Table } from "../../ui/Table";

type Group = SpendGroupsQuery["spend"]["nodes"][number];

const DAY_MS = 86_400_000;
const PERIODS = [
  { value: "1", label: "Today" },
  { value: "7", label: "7 days" },
  { value: "30", label: "30 days" },
  { value: "", label: "All time" },
];
const GROUPINGS = [
  { value: "DAY", label: "Day" },
  { value: "MODEL", label: "Model" },
  { value: "BOARD", label: "Board" },
  { value: "PURPOSE", label: "Purpose" },
] as const;
const PURPOSES = { MODEL: "Answers", JUDGE: "Judges", TARGET: "Targets", FUNCTION: "Functions" };

function firstDayOf(days: string): string | null {
  return days ? new Date(Date.now() - (Number(days) - 1) * DAY_MS).toISOString().slice(0, 10) : null;
}

function groupName(by: SpendGrouping, { day, model, purpose, boardId, board }: Group) {
  if (by === "BOARD" && board) return <Link to={`/boards/${boardId ?? ""}`}>{board.name}</Link>;
  if (by === "BOARD" && boardId && board === undefined) return <code>{boardId}</code>;
  if (by === "BOARD")
    return <span className="muted">{boardId ? "A deleted board" : "Outside any board"}</span>;
  return day ?? model ?? (purpose ? PURPOSES[purpose] : <span className="muted">Endpoints</span>);
}

function Groups({ by, firstDay }: { by: (typeof GROUPINGS)[number]; firstDay: string | null }) {
  const cursors = useCursors();
  const readsBoards = useCan("playground.get");
  return (
    <Loaded
      from={useData(SpendGroupsDocument, {
        groupBy: [by.value],
        firstDay,
        after: cursors.after,
        readsBoards,
      })}
    >
      {({ spend: { nodes, pageInfo } }) => {
        const most = Math.max(...nodes.map(({ cost }) => Number(cost)));
        return (
          <>
            <Table
              label={`Spend by ${by.label.toLowerCase()}`}
              items={nodes}
              keyOf={(_, at) => at}
              columns={[
                { header: by.label, cell: (group) => groupName(by.value, group) },
                { header: "Calls", kind: "number", cell: ({ calls }) => count(calls) },
                { header: "Tokens in", kind: "number", cell: ({ inputTokens }) => count(inputTokens) },
                { header: "Tokens out", kind: "number", cell: ({ outputTokens }) => count(outputTokens) },
                { header: "Cost", kind: "number", cell: ({ cost }) => dollars(cost) },
                {
                  header: "Share",
                  kind: "actions",
                  cell: ({ cost }) => (
                    <progress className="spend-share" aria-hidden value={Number(cost)} max={most || 1} />
                  ),
                },
              ]}
            />
            <Pager cursors={cursors} page={pageInfo} />
          </>
        );
      }}
    </Loaded>
  );
}

function Ledger({ firstDay }: { firstDay: string | null }) {
  const [grouping, setGrouping] = useState<SpendGrouping>("DAY");
  const by = GROUPINGS.find(({ value }) => value === grouping) ?? GROUPINGS[0];
  return (
    <Loaded from={useData(SpendTotalsDocument, { firstDay })}>
      {({
        total: {
          nodes: [total],
        },
        viewer: {
          organization: { credit },
        },
      }) => {
        const figures = {
          Spent: dollars(total?.cost),
          Calls: count(total?.calls ?? 0),
          Tokens: count(total ? total.inputTokens + total.outputTokens : 0),
          "Credit left": credit === null ? "No cap" : dollars(credit),
        };
        return (
          <>
            <dl className="figures">
              {Object.entries(figures).map(([name, figure]) => (
                <div key={name} className="card">
                  <dt>{name}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
            {!!total?.unpricedCalls && (
              <Notice tone="warn">
                The cost leaves out {plural(total.unpricedCalls, "call")} with no known price. Prices are set
                under Providers.
              </Notice>
            )}
            {total?.calls ? (
              <>
                <div className="row">
                  <Segmented label="Group by" options={GROUPINGS} value={grouping} onChange={setGrouping} />
                </div>
                <Groups key={`${grouping} ${firstDay ?? ""}`} {...{ by, firstDay }} />
              </>
            ) : (
              <EmptyState icon={Coins} title="No calls in this period">
                Each call of a model, judge or target is counted here once, however often it was tried.
              </EmptyState>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function Spend() {
  const [days, setDays] = useState("30");
  return (
    <Page
      title="Spend"
      description="What the organization was billed, with any markup. Days are in UTC."
      actions={<Segmented label="Period" options={PERIODS} value={days} onChange={setDays} />}
    >
      <Ledger firstDay={firstDayOf(days)} />
    </Page>
  );
}
