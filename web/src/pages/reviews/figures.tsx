import "./reviews.css";
import type { AgreementFiguresFragment, PersonLabelFragment } from "../../api/generated";
import { decimal, percent, plural } from "../../text/format";
import { Badge } from "../../ui/Badge";

export function AgreementCard({ title, of }: { title: string; of: AgreementFiguresFragment }) {
  return (
    <div className="card stack tight">
      <span className="muted">{title}</span>
      <strong className="sheet-mean number">{percent(of.rate)}</strong>
      <span className="note number">
        of {plural(of.n, "answer")} ({percent(of.low)} to {percent(of.high)})
        {of.kappa !== null && `, kappa ${decimal(of.kappa)}`}
      </span>
    </div>
  );
}

const TONES = { Pass: "good", Good: "good", Fail: "bad", Bad: "bad" } as const;

export function LabelBadge({ label }: { label: Pick<PersonLabelFragment, "choice" | "value"> }) {
  const tone = Object.entries(TONES).find(([name]) => name === label.choice)?.[1];
  return <Badge tone={tone}>{label.choice ?? label.value}</Badge>;
}
