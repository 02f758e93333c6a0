import { type SyntheticEvent, useLayoutEffect, useRef } from "react";

/** Where a position in `before` is in `after`. One within the part that changed goes to that part's end. */
function movedTo(position: number, before: string, after: string): number {
  if (after.startsWith(before.slice(0, position))) return position;
  let sameEnd = 0;
  while (sameEnd < before.length - position && before.at(-1 - sameEnd) === after.at(-1 - sameEnd)) sameEnd++;
  return after.length - sameEnd;
}

/** Props for a text area. A browser moves the caret to the end when someone else's edit replaces the text. */
export function useSteadyCaret(value: string) {
  const last = useRef<{ area: HTMLTextAreaElement; text: string; start: number; end: number }>(undefined);
  useLayoutEffect(() => {
    if (!last.current) return;
    const { area, text, start, end } = last.current;
    if (area !== document.activeElement || area.value === text) return;
    area.setSelectionRange(movedTo(start, text, area.value), movedTo(end, text, area.value));
    last.current = placeIn(area);
  }, [value]);
  const note = ({ currentTarget }: SyntheticEvent<HTMLTextAreaElement>) => {
    last.current = placeIn(currentTarget);
  };
  return { onSelect: note, onInput: note };
}

function placeIn(area: HTMLTextAreaElement) {
  return { area, text: area.value, start: area.selectionStart, end: area.selectionEnd };
}
