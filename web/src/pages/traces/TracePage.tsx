import "./traces.css";
import { Trash2 } from "lucide-react";
import { useNavigate, useParams } from "react-router";
import { mutate } from "../../api/client";
import { DeleteTraceDocument, TraceInFullDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { Messages } from "../../parts/Messages";
import { ScoreChips } from "../../parts/ScoreChips";
import { Values } from "../../parts/Values";
import { NotFound } from "../../shell/ErrorPages";
import { count, dollars, duration, moment, UNKNOWN, words } from "../../text/format";
import { Button } from "../../ui/Button";
import { confirmThen } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page, Section } from "../../ui/Page";
import { OpenInPlayground } from "./OpenInPlayground";
import { type FullTrace, TraceScores } from "./TraceScores";

const SOURCES = {
  CELL: "A run’s call",
  JUDGE: "A judge’s call",
  RECORDED: "Recorded by an integration",
  IMPORTED: "Sent by OpenTelemetry",
};

function Exchange({ trace }: { trace: FullTrace }) {
  if (!trace.captured && trace.source === "IMPORTED")
    return (
      <Notice>
        {
          "This trace has no prompt or answer. Either the capture policy keeps only metadata, or its span had none: OpenTelemetry’s own instrumentations add them with `OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only`."
        }
      </Notice>
    );
  if (!trace.captured)
    return <Notice>Only this trace’s metadata was kept, so it has no prompt or answer.</Notice>;
  if (!trace.messages)
    return <Notice>The prompt and the answer need the permission `dataset.read_body`.</Notice>;
  return (
    <div className="card stack">
      <Section title="Prompt">
        <Messages messages={trace.messages} />
      </Section>
      <Values
        values={{
          Reasoning: trace.reasoning,
          [trace.source === "JUDGE" ? "The judge’s reasoning" : "Output"]: trace.output,
          "Tool calls": trace.toolCalls,
          "Expected output": trace.expectedOutput,
          Tools: trace.tools,
          "Response format": trace.responseFormat,
        }}
      />
    </div>
  );
}

function Facts({ trace }: { trace: FullTrace }) {
  const { usage } = trace;
  const facts = {
    Service: trace.service,
    Model: trace.model,
    Provider: trace.providerName,
    Tokens: usage
      ? `${count(usage.inputTokens)} in, ${count(usage.outputTokens)} out${usage.estimated ? ", estimated" : ""}`
      : UNKNOWN,
    Cost: dollars(trace.cost),
    Time: duration(trace.latencyMs),
    "Ended by": trace.finishReason && words(trace.finishReason),
    Score: trace.score && <ScoreChips scores={[trace.score]} />,
  };
  return (
    <dl className="facts">
      {Object.entries(facts).flatMap(([name, fact]) =>
        fact ? [<dt key={name}>{name}</dt>, <dd key={`${name}:`}>{fact}</dd>] : [],
      )}
    </dl>
  );
}

function Trace({ trace }: { trace: FullTrace }) {
  const navigate = useNavigate();
  const remove = () =>
    confirmThen({
      title: "Delete this trace?",
      description: "Boards that were opened from it stay.",
      submit: "Delete",
      onSubmit: () => mutate(DeleteTraceDocument, { id: trace.id }).then(() => navigate("/traces")),
    });
  const actions = (
    <>
      {["RECORDED", "IMPORTED"].includes(trace.source) && (
        <Button icon={Trash2} label="Delete the trace" needs="playground.delete" onClick={remove} />
      )}
      <OpenInPlayground variant="primary" trace={trace} />
    </>
  );
  return (
    <Page
      title={trace.name ?? "Model call"}
      description={`${SOURCES[trace.source]} · ${moment(trace.createdAt)}`}
      actions={actions}
    >
      {trace.error && <Notice tone="bad">{trace.error.message}</Notice>}
      {trace.incompleteReason && (
        <Notice tone="warn">{`This call cannot be replayed. ${trace.incompleteReason}`}</Notice>
      )}
      <div className="trace">
        <Exchange trace={trace} />
        <div className="card stack">
          <Facts trace={trace} />
          <Values values={{ Parameters: trace.params, Metadata: trace.metadata }} />
          {trace.source !== "JUDGE" && <TraceScores trace={trace} />}
        </div>
      </div>
    </Page>
  );
}

export function TracePage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(TraceInFullDocument, { id })}>
      {({ trace }) => (trace ? <Trace key={id} trace={trace} /> : <NotFound what="trace" />)}
    </Loaded>
  );
}
