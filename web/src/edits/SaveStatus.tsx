import { Check, LoaderCircle, TriangleAlert } from "lucide-react";
import { usePart, useStore } from "../api/store";
import { waiting } from "./queue";
import { unsaved } from "./unsaved";

/** Says "Saved" only while the server has every edit that was made on this page. */
export function SaveStatus() {
  const pending = usePart(unsaved, (entries) => entries.size > 0);
  const failed = usePart(unsaved, (entries) => [...entries.values()].some(({ failure }) => failure));
  const [Icon, text, className] =
    useStore(waiting) || failed
      ? [TriangleAlert, "Not saved", "toned warn"]
      : pending
        ? [LoaderCircle, "Saving…", "muted"]
        : [Check, "Saved", "muted"];
  return (
    <span role="status" className={`save-status small ${className}`}>
      <Icon aria-hidden className={Icon === LoaderCircle ? "spin" : undefined} />
      {text}
    </span>
  );
}
