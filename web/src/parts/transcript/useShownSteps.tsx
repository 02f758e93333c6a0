import { useState } from "react";
import { count } from "../../text/format";
import { Button } from "../../ui/Button";

// A function may report thousands of steps, and laying them all out holds the page up.
const SHOWN_AT_FIRST = 100;

/** How many of `total` steps to draw, and the button for the rest. */
export function useShownSteps(total: number, least = 0) {
  const [whole, setWhole] = useState(false);
  const shown = whole ? total : Math.min(total, Math.max(least, SHOWN_AT_FIRST));
  const more = shown < total && (
    <Button small onClick={() => setWhole(true)}>
      Show all {count(total)} steps
    </Button>
  );
  return { shown, more };
}
