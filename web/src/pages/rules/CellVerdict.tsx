import { LoaderCircle } from "lucide-react";
import type { CellPreviewFragment } from "../../api/generated";
import { words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Judged } from "./terms";

/** A cell of a test run. */
export function CellVerdict({ cell: { status, settled, error, scores } }: { cell: CellPreviewFragment }) {
  const [score] = scores;
  if (score?.label) return <Judged verdict={score.label} right={score.passed === true} />;
  if (error)
    return (
      <Badge tone="warn" title={error.message}>
        {words(error.code)}
      </Badge>
    );
  if (settled || status === "QUEUED") return <span className="muted">{words(status)}</span>;
  return (
    <span className="row muted">
      <LoaderCircle className="spin" aria-hidden /> Judging…
    </span>
  );
}
