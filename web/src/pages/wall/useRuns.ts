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

/** The runs that ended last and all unfinished ones, the latest first. `lost` says why updates have stopped. */
export function useRuns(): Data<Run[]> & { lost?: ApiError } {
  const { data, error, refresh } = useData(WallRunsDocument, {});
  const [updates, setUpdates] = useState<{ run: Run; receivedAt: number }[]>([]);
  const [lost, setLost] = useState<ApiError>();

  useEffect(() => {
    const next = ({ runUpdates: run }: { runUpdates: Run }) =>
      setUpdates((old) => [...old.filter((one) => one.run.id !== run.id), { run, receivedAt: Date.now() }]);
    let failed = false;
    const error = (cause: ApiError) => {
      failed = true;
      setLost(cause);
    };
    let stop = subscribe(WallUpdatesDocument, {}, { next, error });
    const timer = setInterval(() => {
      setUpdates((old) => old.filter(({ receivedAt }) => Date.now() - receivedAt < 2 * READ_EVERY_MS));
      refresh();
      // Nobody is at a wall to reload it.
      if (!failed) return;
      failed = false;
      setLost(undefined);
      stop = subscribe(WallUpdatesDocument, {}, { next, error });
    }, READ_EVERY_MS);
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [refresh]);

  const runs = new Map<string, Run>();
  for (const run of [
    ...(data ? [data.latest, data.queued, data.running, data.waiting] : []).flatMap(({ nodes }) => nodes),
    ...updates.map(({ run }) => run),
  ]) {
    const known = runs.get(run.id);
    if (!known || progressOf(run) >= progressOf(known)) runs.set(run.id, run);
  }
  const moment = ({ endedAt, createdAt }: Run) => Date.parse(endedAt ?? createdAt);
  const sorted = [...runs.values()].sort((one, other) => moment(other) - moment(one));
  return { data: data && sorted, error, refresh, lost };
}
