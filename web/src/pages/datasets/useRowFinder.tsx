import { useState } from "react";
import { useCan } from "../../api/session";
import { useSettled } from "../../parts/useSearch";
import { useCursors } from "../../ui/Pager";
import { SearchInput } from "../../ui/Picker";

/** The controls that search rows and go to one, and the variables of the page that they ask for. */
export function useRowFinder(rowCount: number, filter?: unknown) {
  const [text, setText] = useState("");
  const [number, setNumber] = useState("");
  const readable = useCan("dataset.read_body");
  const search = useSettled(text.trim()) || null;
  const fromIndex = Math.max(0, Math.min(Math.floor(Number(useSettled(number))), rowCount) - 1);
  const cursors = useCursors([filter, search, fromIndex]);
  const controls = rowCount > 0 && (
    <>
      {readable && <SearchInput label="Search rows" search={{ text, setText }} />}
      <input
        type="number"
        min={1}
        aria-label="Go to row"
        placeholder="Go to row"
        value={number}
        onChange={({ target }) => setNumber(target.value)}
      />
    </>
  );
  const narrowed = search !== null || fromIndex > 0;
  return { controls, cursors, narrowed, variables: { search, fromIndex, after: cursors.after } };
}
