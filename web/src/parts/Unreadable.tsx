import { count } from "../text/format";
import { Badge } from "../ui/Badge";
import { UNREADABLE } from "./summaryText";

/** How many of a column's answers the scorer could not read. */
export function Unreadable({ answers }: { answers: number | null | undefined }) {
  return answers ? (
    <Badge tone="warn" title={UNREADABLE}>
      {count(answers)} unreadable
    </Badge>
  ) : null;
}
