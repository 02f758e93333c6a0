import "./traces.css";
import { Database, Footprints, GitCompareArrows, Radio } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { TraceListDocument, type TraceListQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { noText } from "../../parts/summaryText";
import { count, dollars, duration, moment, UNKNOWN, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { useCursorsInHistory, useScrollInHistory } from "../../ui/history";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { BoardDialog, DatasetDialog } from "./FromTraces";
import { OpenInPlayground } from "./OpenInPlayground";
import { SendingDialog, SpansReceived } from "./Sending";
import { filterOf, TraceFilters } from "./TraceFilters";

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
    cell: ({ id, name, source, service, createdAt }) => (
      <div className="trace-name">
        <div className="row">
          <Link className="truncate" to={`/traces/${id}`}>
            {name ?? "Model call"}
          </Link>
          {source !== "CELL" && !service && <Badge>{source.toLowerCase()}</Badge>}
        </div>
        <div className="muted small truncate">{[moment(createdAt), service].filter(Boolean).join(" · ")}</div>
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
    cell: ({ output, error, finishReason }) => (
      <>
        {error && (
          <Badge tone="bad" title={error.message}>
            {words(error.code)}
          </Badge>
        )}
        {!error && finishReason === "LENGTH" && <Badge tone="warn">Cut off</Badge>}
        {!output && finishReason === "TOOL_CALLS" ? (
          <span className="muted">{noText(finishReason)}</span>
        ) : (
          (!error || output) && preview(output)
        )}
      </>
    ),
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

export function TracesPage() {
  const [search, setSearch] = useSearchParams();
  const cursors = useCursorsInHistory();
  const filter = filterOf(search);
  const list = useData(TraceListDocument, { after: cursors.after, ...filter });
  useScrollInHistory(list.data !== undefined);
  // Filtering again by the same values is how one asks for the traces that have arrived since.
  const filterBy = (next: URLSearchParams) => {
    if (String(next) === String(search) && !cursors.after) list.refresh();
    else setSearch(next);
  };
  const noneYet = !search.size && list.data?.traces.nodes.length === 0;
  const empty = search.size ? (
    <EmptyState icon={Footprints} title="No trace matches" />
  ) : (
    <EmptyState icon={Footprints} title="No trace yet">
      Each model call of a run appears here. Your own application can send its calls by OpenTelemetry, or with
      the mutation <code>recordTrace</code>.
    </EmptyState>
  );
  const making = {
    needs: ["playground.create", "dataset.read_body"],
    disabled: !list.data?.traces.nodes.length,
  } as const;
  const actions = (
    <>
      <Button
        variant={noneYet ? "primary" : "plain"}
        icon={Radio}
        onClick={() => openDialog(<SendingDialog />)}
      >
        Send traces…
      </Button>
      <Button icon={Database} {...making} onClick={() => openDialog(<DatasetDialog filter={filter} />)}>
        Make a dataset…
      </Button>
      <Button
        variant={noneYet ? "plain" : "primary"}
        icon={GitCompareArrows}
        {...making}
        onClick={() => openDialog(<BoardDialog filter={filter} />)}
      >
        Try another model…
      </Button>
    </>
  );
  return (
    <Page
      wide
      title="Traces"
      description="Model calls, one by one. Open any in the playground to work on its prompt."
      actions={actions}
    >
      <SpansReceived />
      <TraceFilters search={search} onChange={filterBy} />
      <Loaded from={list}>
        {({ traces }) => (
          <>
            {traces.nodes.length ? (
              <Table label="Traces" columns={COLUMNS} items={traces.nodes} keyOf={({ id }) => id} />
            ) : (
              empty
            )}
            <Pager cursors={cursors} page={traces.pageInfo} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
