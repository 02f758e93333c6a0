import { useStore } from "../../../api/store";
import type { Draft } from "./Draft";

/** Like `useState`, for fields that are stored on the server. */
export function useDraft<Fields extends object>(
  draft: Draft<Fields>,
  stored: Fields,
): [Fields, (changes: Partial<Fields>) => void] {
  useStore(draft.state);
  return [draft.over(stored), (changes) => draft.edit(stored, changes)];
}
