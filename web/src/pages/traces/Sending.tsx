import { KeyRound } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { AddKeyDocument, SpansReceivedDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { count, moment, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";

export function SendingDialog() {
  const [secret, setSecret] = useState<string | null>(null);
  const settings = [
    "OTEL_SERVICE_NAME=my-app",
    `OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=${location.origin}/v1/traces`,
    "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf",
    `OTEL_EXPORTER_OTLP_TRACES_HEADERS=Authorization=Bearer%20${secret ?? "KEY"}`,
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only",
    "OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental",
  ].join("\n");

  async function makeKey() {
    setSecret((await mutate(AddKeyDocument, { input: { name: "traces", role: "trace:sender" } })).secret);
  }

  const footer = (
    <>
      <Button icon={KeyRound} needs={["key.manage", "trace.send"]} disabled={!!secret} onClick={makeKey}>
        Make a key
      </Button>
      <CopyButton variant="primary" text={settings}>
        Copy the settings
      </CopyButton>
    </>
  );
  return (
    <Dialog
      wide
      title="Send traces"
      description="Give these settings to an application that has OpenTelemetry’s GenAI or OpenInference instrumentation."
      footer={footer}
    >
      <p className="block text mono">{settings}</p>
      <p className="muted" role="status">
        {secret
          ? "The key is shown only this once. It can send traces, and read nothing."
          : "KEY is a key with the role trace:sender, which can send traces and read nothing."}
      </p>
    </Dialog>
  );
}

/** Tells whoever sets up an exporter that its spans arrive, also where none becomes a trace. */
export function SpansReceived() {
  const counts = useData(SpansReceivedDocument, {}).data?.spanCounts;
  if (!counts) return null;
  return (
    <div className="muted small">
      From OpenTelemetry so far: {plural(counts.stored, "model call")}, {count(counts.duplicates)} sent again,{" "}
      {plural(counts.dropped, "other span")} dropped. The last batch came {moment(counts.lastReceivedAt)}.
      {counts.lastRejection && (
        <details>
          <summary>{plural(counts.rejected, "span")} rejected</summary>
          <p className="text">The latest: {counts.lastRejection}</p>
        </details>
      )}
    </div>
  );
}
