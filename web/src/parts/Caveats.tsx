import type { StopReason } from "../api/generated";
import { count, plural } from "../text/format";
import { Badge } from "../ui/Badge";
import { CUT_OFF, MIXED_JUDGES, OUT_OF_STEPS, STOPS, UNREADABLE } from "./summaryText";

interface Props {
  summary: {
    failed: number;
    cutOff: number;
    outOfSteps: number;
    withToolErrors?: number;
    stopReason: StopReason | null;
  };
  /** That of the scorer whose mean is on show. */
  metric?: { failures: number; unreadable: number; mixedJudges: boolean };
}

/** All that keeps a column's mean from being the whole story. */
export function Caveats({
  summary: { failed, cutOff, outOfSteps, withToolErrors, stopReason },
  metric,
}: Props) {
  return (
    <>
      {failed > 0 && <Badge tone="bad">{count(failed)} failed</Badge>}
      {cutOff > 0 && (
        <Badge tone="warn" title={CUT_OFF}>
          {count(cutOff)} cut off
        </Badge>
      )}
      {outOfSteps > 0 && (
        <Badge tone="warn" title={OUT_OF_STEPS}>
          {count(outOfSteps)} out of steps
        </Badge>
      )}
      {!!withToolErrors && <Badge tone="warn">{count(withToolErrors)} with tool errors</Badge>}
      {!!metric?.failures && <Badge tone="warn">{plural(metric.failures, "failed score")}</Badge>}
      {!!metric?.unreadable && (
        <Badge tone="warn" title={UNREADABLE}>
          {count(metric.unreadable)} unreadable
        </Badge>
      )}
      {metric?.mixedJudges && (
        <Badge tone="warn" title={MIXED_JUDGES}>
          mixed judges
        </Badge>
      )}
      {stopReason && (
        <Badge tone="warn" title={STOPS[stopReason]}>
          stopped
        </Badge>
      )}
    </>
  );
}
