import { useStore } from "../api/store";
import type { Draft } from "./Draft";

/** The stored fields, with the draft's changes over them. */
export function useDraft<Fields extends object>(draft: Draft<Fields>, stored: Fields): Fields {
  useStore(draft.state);
  return draft.over(stored);
}
