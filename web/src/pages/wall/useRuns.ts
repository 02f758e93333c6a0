import { useEffect, useState } from "react";
import type { ApiError } from "../../api/errors";
import { type WallRunFragment as Run, WallRunsDocument, WallUpdatesDocument } from "../../api/generated";
import { subscribe } from "../../api/live";
import { type Data, useData } from "../../api/useData";
import { hasEnded } from "../../parts/frames";

// No update tells of a deleted run, so the list is read again now and then, and old updates are forgotten.
const READ_EVERY_MS = 15_000;

function progressOf(run: Run): number {
  return hasEnded(run) ? Infinity : run.progress.settled + run.progress.done;
}

/** The latest runs and all unfinished ones, the latest first. `lost` says why updates have stopped. */
export function useRuns(): Data<Run[]> & { lost?: ApiError } {
  const { data, error, refresh } = useData(WallRunsDocument, {});
  const [updates, setUpdates] = useState<{ run: Run; receivedAt: number }[]>([]);
  const [lost, setLost] = useState<ApiError>();

  useEffect(() => {
    const next = ({ runUpdates: run }: { runUpdates: Run }) =>
      setUpdates((old) => [...old.filter((one) => one.run.id !== run.id), { run, receivedAt: Date.now() }]);
    const stop = subscribe(WallUpdatesDocument, {}, { next, error: setLost });
    const timer = setInterval(() => {
      setUpdates((old) => old.filter(({ receivedAt }) => Date.now() - receivedAt < 2 * READ_EVERY_MS));
      refresh();
    }, READ_EVERY_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [refresh]);

  const runs = new Map<string, Run>();
  for (const run of [
    ...(data ? [data.latest, data.running, data.waiting] : []).flatMap(({ nodes }) => nodes),
    ...updates.map(({ run }) => run),
  ]) {
    const known = runs.get(run.id);
    if (!known || progressOf(run) >= progressOf(known)) runs.set(run.id, run);
  }
  const sorted = [...runs.values()].sort(
    (one, other) => Date.parse(other.createdAt) - Date.parse(one.createdAt),
  );
  return { data: data && sorted, error, refresh, lost };
}
