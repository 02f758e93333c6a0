import { type KeyboardEvent, useRef, useState } from "react";
import type { BoardRowFragment } from "../../../api/generated";
import { useUnsaved } from "../../../edits/useUnsaved";
import { filled, textOf, type ValueName } from "../rows/filling";
import type { Editor } from "../state/Editor";

/** `row` is as it was shown when the edit began. With `replacing`, the first key replaces the text. */
export interface Editing {
  row: BoardRowFragment;
  name: ValueName;
  replacing: boolean;
}

interface Props {
  editor: Editor;
  editing: Editing;
  /** With the arrow key that the selection should follow, if any. */
  onEnd: (move?: string) => void;
}

/** Nothing is stored until the edit ends, so that Escape can cancel it. */
export function ValueEditor({ editor, editing: { row, name, replacing }, onEnd }: Props) {
  const before = textOf(row, name) ?? "";
  const [text, setText] = useState(before);
  const ended = useRef(false);

  function end(keep: boolean, move?: string): Promise<void> {
    if (ended.current) return Promise.resolve();
    ended.current = true;
    onEnd(move);
    if (!keep || text === before) return Promise.resolve();
    editor.editRow(row, filled(row, name, [text]));
    editor.history.endStep();
    return editor.rowDraft(row).save();
  }

  const [save, discard] = [() => end(true), () => void end(false)];
  const entry = { place: `Row ${row.index + 1}`, text: () => text, typing: true, save, discard };
  useUnsaved(text === before ? undefined : entry, () => void save());

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === "Escape") discard();
    else if (key === "Tab") void end(true, shiftKey ? "ArrowLeft" : "ArrowRight");
    else if (key === "Enter" && !shiftKey) void end(true, ctrlKey || metaKey ? undefined : "ArrowDown");
    else return;
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>("[role=grid]")?.focus();
  }

  const placed = useRef(false);
  return (
    <textarea
      autoFocus
      className="value-editor"
      aria-label={`${name === "input" ? "Input" : "Expected output"} of row ${row.index + 1}`}
      value={text}
      onFocus={({ target }) => {
        if (!placed.current) target.setSelectionRange(replacing ? 0 : text.length, text.length);
        placed.current = true;
      }}
      onChange={({ target }) => setText(target.value)}
      onKeyDown={onKeyDown}
      onBlur={() => void save()}
    />
  );
}
