import type { NamedRunFragment } from "../api/generated";
import { moment } from "../text/format";

export const shortCommit = (commit: string | null) => commit?.slice(0, 7);

/** Such as "main · 3f2c15e · 5 March, 14:02". */
export function runName({ label, branch, commit, createdAt }: NamedRunFragment): string {
  return [label ?? branch, shortCommit(commit), moment(createdAt)].filter(Boolean).join(" · ");
}
