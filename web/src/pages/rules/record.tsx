/** How often a judge is right. */

import "./rules.css";
import { Scale } from "lucide-react";
import { Link } from "react-router";
import {
  type BoardScorerFragment,
  type RuleRecordFragment,
  type RuleShareFragment,
  ScorerRecordDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { count, percent, plural, UNKNOWN } from "../../text/format";

/** A rate, with its 95% interval on a line from 0 to 100%. */
export function Share({ share, tone }: { share: RuleShareFragment; tone: "good" | "bad" }) {
  const { rate, low, high } = share;
  if (rate === null) return <span className="muted">{UNKNOWN}</span>;
  const at = (value: number | null) => `${100 * (value ?? rate)}%`;
  return (
    <div className={`rule-share ${tone}`}>
      <span>
        <strong>{percent(rate)}</strong>{" "}
        <span className="note">
          {count(share.count)} of {count(share.of)} ({percent(low)} to {percent(high)})
        </span>
      </span>
      <svg className="plot" aria-hidden>
        <line className="rule" x2="100%" y1="50%" y2="50%" />
        <line className="interval" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
        <circle cx={at(rate)} cy="50%" r={4.5} />
      </svg>
    </div>
  );
}

export function Right({
  record,
}: {
  record: Pick<RuleRecordFragment, "passing" | "failing" | "passRate"> | null;
}) {
  if (record?.passRate == null) return <span className="muted">Not tested</span>;
  return (
    <span className="number">
      <strong>{percent(record.passRate)}</strong>{" "}
      <span className="note">
        {count(record.passing)} of {count(record.passing + record.failing)}
      </span>
    </span>
  );
}

function sentence({ violationsCaught: caught, falseAlarms: alarms }: RuleRecordFragment): string {
  const interval = ({ low, high }: RuleShareFragment) => `(${percent(low)} to ${percent(high)})`;
  return [
    caught.of
      ? `caught ${count(caught.count)} of ${plural(caught.of, "violation")} ${interval(caught)}`
      : "was shown no violation",
    alarms.of
      ? `raised ${plural(alarms.count, "false alarm")} in ${count(alarms.of)} ${interval(alarms)}`
      : "was shown no sample that keeps the rule",
  ].join(" and ");
}

function TrackRecord({ id }: { id: string }) {
  const scorer = useData(ScorerRecordDocument, { id }).data?.scorer;
  if (!scorer?.ruleId) return null;
  const record = scorer.judgeAccuracy;
  return (
    <p className="track-record small">
      <Scale aria-hidden />
      <span>
        The judge of <strong>{scorer.name}</strong>{" "}
        {record?.passRate == null ? "has no track record, so its scores are unproven" : sentence(record)}.{" "}
        <Link to={`/rules/${scorer.ruleId}`}>Test cases</Link>
      </span>
    </p>
  );
}

/** A line for each of a board's rule scorers. */
export function TrackRecords({ scorers }: { scorers: readonly BoardScorerFragment[] }) {
  return scorers
    .filter(({ kind }) => kind === "rule")
    .map(({ id, version }) => <TrackRecord key={`${id} ${version}`} id={id} />);
}
