import type { HistoryRunFragment } from "../../api/generated";

/** Without the earlier answers that `--against` put in front. */
export function ownSummaries(run: HistoryRunFragment) {
  return run.summaries.filter(({ column }) => column.kindName !== "baseline");
}

/** Each column that has a mean. Scorers go by name, since a branch may configure one apart. */
export function scoresOf(run: HistoryRunFragment, scorer: string | undefined) {
  return ownSummaries(run).flatMap(({ column, metrics }) => {
    const metric = metrics.find(({ scorerName }) => scorerName === scorer);
    return metric?.mean == null ? [] : { ...metric, mean: metric.mean, name: column.name };
  });
}

export function isComplete({ status, stopReason, progress }: HistoryRunFragment): boolean {
  return status === "COMPLETED" && !progress.failed && (stopReason ?? "DECIDED") === "DECIDED";
}
