import { X } from "lucide-react";
import type { SliceInput } from "../../api/generated";
import { Button } from "../../ui/Button";
import { sliceName } from "./names";

/** Says which slice the rows are narrowed to, and undoes that. */
export function SliceFilter({ slice, onClear }: { slice: SliceInput | null; onClear: () => void }) {
  return (
    slice && (
      <Button small icon={X} aria-pressed title="Show the rows of all slices" onClick={onClear}>
        <b className="truncate slice-filter">{sliceName(slice)}</b>
      </Button>
    )
  );
}
