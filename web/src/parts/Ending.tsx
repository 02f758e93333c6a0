import { Repeat, Scissors } from "lucide-react";
import { Badge } from "../ui/Badge";
import { OUT_OF_STEPS } from "./summaryText";

/** Marks an answer that a limit ended. Its text alone may look whole. */
export function Ending({ finishReason }: { finishReason: string | null }) {
  if (finishReason === "LENGTH")
    return (
      <Badge tone="warn" icon={Scissors} title="It reached max_tokens.">
        Cut off
      </Badge>
    );
  if (finishReason === "MAX_STEPS")
    return (
      <Badge tone="warn" icon={Repeat} title={OUT_OF_STEPS}>
        Out of steps
      </Badge>
    );
  return null;
}
