import { Link } from "react-router";
import type { PromptEvidenceFactsFragment } from "../../api/generated";
import { DECISIONS, meanText, STOPS } from "../../parts/summaryText";
import { count, dollars, plural } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Notice } from "../../ui/Notice";

type Outcome = Pick<PromptEvidenceFactsFragment, "decision" | "hasCaveats" | "baselineName">;

/** A decision must not look clean where the verdict qualifies it. */
export function EvidenceBadge({ evidence }: { evidence: Outcome | null }) {
  if (!evidence) return <Badge tone="warn">No run</Badge>;
  const { decision, hasCaveats, baselineName } = evidence;
  if (!decision) return <Badge>{baselineName ? "Not scored" : "No verdict of its own"}</Badge>;
  const { label, tone } = DECISIONS[decision];
  const qualified = hasCaveats && decision !== "WORSE";
  return <Badge tone={qualified ? "warn" : tone}>{qualified ? `${label}, with caveats` : label}</Badge>;
}

export function Evidence({ evidence }: { evidence: PromptEvidenceFactsFragment | null }) {
  if (!evidence)
    return <Notice tone="warn">No run supports it: none answered with exactly these settings.</Notice>;
  const { run, status, stopReason, columnName, baselineName, rowCount, answers, failed } = evidence;
  const ending = stopReason ? STOPS[stopReason] : status !== "COMPLETED" && "The run did not finish";
  const facts = [
    `${plural(answers, "answer")} over ${plural(rowCount, "row")}`,
    failed > 0 && `${count(failed)} failed`,
    evidence.costPerAnswer && `${dollars(evidence.costPerAnswer)} an answer`,
    ending,
  ];
  return (
    <div className="card stack prompt-evidence">
      <div className="row wrap">
        <EvidenceBadge evidence={evidence} />
        <span className="grow">
          Ran as “{columnName}”, {baselineName ? `against “${baselineName}”` : "the baseline"}.
        </span>
        {run ? (
          <Link to={`/runs/${run.id}`}>See the run</Link>
        ) : (
          <span className="muted">The run has been deleted.</span>
        )}
      </div>
      {evidence.verdicts?.map((verdict, at) => (
        <p key={at}>{verdict}</p>
      ))}
      {evidence.scores.map(
        ({ scorerName, n, mean, low, high, isRate, corrected }, at) =>
          mean !== null && (
            <p key={at}>
              <span className="muted">{scorerName}</span> <strong>{meanText(mean, isRate)}</strong> (
              {meanText(low, isRate)} to {meanText(high, isRate)}, {plural(n, "row")}
              {corrected && ", corrected by labels"})
            </p>
          ),
      )}
      <p className="muted">{facts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
