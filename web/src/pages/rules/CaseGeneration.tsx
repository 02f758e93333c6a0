import { useState } from "react";
import type { RuleInFullQuery } from "../../api/generated";
import { hasEnded } from "../../parts/frames";
import { useLiveRun } from "../../parts/liveRun";
import { RunStatus } from "../../parts/RunStatus";
import { count, dollars } from "../../text/format";
import { Notice } from "../../ui/Notice";

type Job = NonNullable<RuleInFullQuery["rule"]>["writing"]["nodes"][number];

function Shortfall({ job, asked }: { job: Job; asked: number }) {
  // As the job left it: cases that are deleted later were still written.
  const [written] = useState(job.generatedCases.length);
  if (written >= asked || job.status === "CANCELLED") return null;
  const cause = job.cells.nodes[0]?.error?.message ?? job.error?.message;
  const paid = Number(job.spent) ? ` The job cost ${dollars(job.spent)}.` : "";
  if (cause) return <Notice tone="bad">{`No case was written. ${cause}${paid}`}</Notice>;
  const outcome = written
    ? `The model wrote only ${count(written)} of the ${count(asked)} new cases. Repeats of earlier cases are left out.`
    : "No case was added: the model only repeated cases that the rule has already.";
  return <Notice tone="warn">{`${outcome}${paid} Another writer may find more.`}</Notice>;
}

/** A job that has ended is only of note to whoever started it, who knows how many cases were `asked` for. */
export function CaseGeneration({ job, asked }: { job: Job; asked?: number }) {
  const live = useLiveRun(job);
  if (!hasEnded(job)) return <RunStatus run={live?.run ?? job} doing="Writing cases" />;
  return asked !== undefined && <Shortfall {...{ job, asked }} />;
}
