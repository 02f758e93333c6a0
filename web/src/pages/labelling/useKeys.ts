import { useLayoutEffect } from "react";
import { flushSync } from "react-dom";

/**
 * Single keys, outside text fields and dialogs. `actionFor` is given the key in lower case.
 * The screen is redrawn before the next press, so fast typing never labels one answer twice.
 */
export function useKeys(actionFor: (key: string) => (() => void) | undefined, enabled = true): void {
  useLayoutEffect(() => {
    if (!enabled) return;
    function pressed(event: KeyboardEvent) {
      const elsewhere = (event.target as Element).closest("input, textarea, select, dialog, [role=menu]");
      if (elsewhere || event.defaultPrevented || event.repeat) return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const action = actionFor(event.key.toLowerCase());
      if (!action) return;
      event.preventDefault();
      flushSync(action);
    }
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
}
