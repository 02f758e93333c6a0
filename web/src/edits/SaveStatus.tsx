import { Check, Eye, LoaderCircle, Pencil, TriangleAlert } from "lucide-react";
import { usePart, useStore } from "../api/store";
import { waiting } from "./queue";
import { unsaved } from "./unsaved";

const STATES = {
  readOnly: [Eye, "Read-only", "muted"],
  failed: [TriangleAlert, "Not saved", "toned warn"],
  saving: [LoaderCircle, "Saving…", "muted"],
  typing: [Pencil, "Editing", "muted"],
  saved: [Check, "Saved", "muted"],
} as const;

/** Says "Saved" only while the server has every edit that was made on this page. */
export function SaveStatus({ readOnly = false }) {
  const state = usePart(unsaved, (entries) => {
    const all = [...entries.values()];
    if (all.some(({ failure }) => failure)) return "failed";
    return all.some(({ typing }) => !typing) ? "saving" : all.length ? "typing" : "saved";
  });
  const stuck = useStore(waiting);
  const [Icon, text, className] = STATES[readOnly ? "readOnly" : stuck ? "failed" : state];
  return (
    <span role="status" className={`save-status small ${className}`}>
      <Icon aria-hidden className={Icon === LoaderCircle ? "spin" : undefined} />
      {text}
    </span>
  );
}
