import "./traces.css";
import { Footprints } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { TraceListDocument, type TraceListQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { count, dollars, duration, moment, UNKNOWN, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Segmented } from "../../ui/Segmented";
import { Table, type TableColumn } from "../../ui/Table";
import { OpenInPlayground } from "./OpenInPlayground";

const SOURCES = [
  { value: "ALL", label: "All" },
  { value: "CELL", label: "From runs" },
  { value: "RECORDED", label: "Recorded" },
] as const;

type Source = (typeof SOURCES)[number]["value"];

const preview = (text: string | null) =>
  text === null ? (
    <span className="muted">{UNKNOWN}</span>
  ) : (
    <div className="trace-preview" dir="auto">
      {text}
    </div>
  );

const COLUMNS: TableColumn<TraceListQuery["traces"]["nodes"][number]>[] = [
  {
    header: "Call",
    cell: ({ id, name, source, createdAt }) => (
      <div className="trace-name">
        <div className="row">
          <Link className="truncate" to={`/traces/${id}`}>
            {name ?? "Model call"}
          </Link>
          {source === "RECORDED" && <Badge>recorded</Badge>}
        </div>
        <div className="muted small truncate">{moment(createdAt)}</div>
      </div>
    ),
  },
  {
    header: "Model",
    cell: ({ model }) => (
      <div className="trace-name truncate" title={model ?? undefined}>
        {model}
      </div>
    ),
  },
  {
    header: "Input",
    cell: ({ input, captured }) => (captured ? preview(input) : <span className="muted">Not captured</span>),
  },
  {
    header: "Output",
    cell: ({ output, error }) =>
      error && !output ? <Badge tone="bad">{words(error.code)}</Badge> : preview(output),
  },
  {
    header: "Tokens",
    kind: "number",
    cell: ({ usage }) => (usage ? count(usage.inputTokens + usage.outputTokens) : UNKNOWN),
  },
  { header: "Cost", kind: "number", cell: ({ cost }) => dollars(cost) },
  { header: "Time", kind: "number", cell: ({ latencyMs }) => duration(latencyMs) },
  {
    header: "Actions",
    kind: "actions",
    cell: (trace) => <OpenInPlayground variant="quiet" small trace={trace} />,
  },
];

function Traces({ source }: { source: Source }) {
  const cursors = useCursors();
  return (
    <Loaded
      from={useData(TraceListDocument, { after: cursors.after, source: source === "ALL" ? null : source })}
    >
      {({ traces }) => (
        <>
          {traces.nodes.length ? (
            <Table label="Traces" columns={COLUMNS} items={traces.nodes} keyOf={({ id }) => id} />
          ) : (
            <EmptyState icon={Footprints} title="No trace yet">
              Each model call of a run appears here. Your own application can add its calls with the mutation{" "}
              <code>recordTrace</code>.
            </EmptyState>
          )}
          <Pager cursors={cursors} page={traces.pageInfo} />
        </>
      )}
    </Loaded>
  );
}

export function TracesPage() {
  const [source, setSource] = useState<Source>("ALL");
  return (
    <Page
      wide
      title="Traces"
      description="Model calls, one by one. Open any in the playground to work on its prompt."
      actions={<Segmented label="Source" options={SOURCES} value={source} onChange={setSource} />}
    >
      <Traces key={source} source={source} />
    </Page>
  );
}
