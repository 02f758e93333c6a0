import { Check, Eye, LoaderCircle, TriangleAlert } from "lucide-react";
import { useEffect } from "react";
import { useBeforeUnload, useBlocker } from "react-router";
import { useCan } from "../../api/session";
import { useStore } from "../../api/store";
import { messagesText } from "../../parts/Messages";
import { words } from "../../text/format";
import { asText } from "../../text/json";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Prose } from "../../ui/Prose";
import { toastError } from "../../ui/toasts";
import type { Editor, Unsaved } from "./state/Editor";

export function SaveStatus({ editor }: { editor: Editor }) {
  const unsaved = useStore(editor.unsaved).map(({ draft }) => draft.state.get());
  const writing = useStore(editor.writesUnderWay) > 0;
  const editable = useCan("playground.update");
  const stuck = unsaved.some(({ failure, theirs }) => failure ?? theirs);
  const [Icon, text, className] = !editable
    ? [Eye, "Read-only", "muted"]
    : stuck
      ? [TriangleAlert, "Not saved", "toned warn"]
      : writing || unsaved.length
        ? [LoaderCircle, "Saving…", "muted"]
        : [Check, "Saved", "muted"];
  return (
    <span role="status" className={`save-status small ${className}`}>
      <Icon aria-hidden className={Icon === LoaderCircle ? "spin" : undefined} />
      {text}
    </span>
  );
}

function Version({ title, fields, keys }: { title: string; fields: object; keys: string[] }) {
  const shown = Object.entries(fields).filter(([key]) => keys.includes(key));
  return (
    <div className="stack tight">
      <strong>{title}</strong>
      {shown.map(([key, value]) => (
        <p key={key} className="block text version" tabIndex={0}>
          <span className="muted small">{words(key.replace(/[A-Z]/g, " $&"))}</span>
          <br />
          {key === "messages" ? messagesText(value as Parameters<typeof messagesText>[0]) : asText(value, 2)}
        </p>
      ))}
    </div>
  );
}

function UnsavedNotice({ place, draft }: Unsaved) {
  const { changes, theirs, failure } = useStore(draft.state);
  if (theirs) {
    const keys = Object.keys(theirs);
    return (
      <Notice tone="warn">
        <div className="stack tight">
          <p>{place} was changed by someone else while you were editing it. Which version should stay?</p>
          <div className="columns">
            <Version title="Theirs" fields={theirs} keys={keys} />
            <Version title="Yours" fields={changes} keys={keys} />
          </div>
          <div className="columns">
            <Button small onClick={() => draft.takeTheirs()}>
              Take theirs
            </Button>
            <Button small onClick={() => draft.keepMine()}>
              Keep mine
            </Button>
          </div>
        </div>
      </Notice>
    );
  }
  if (!failure) return null;
  const actions = (
    <>
      <Button small onClick={() => draft.save()}>
        Retry
      </Button>
      <Button small onClick={() => draft.discard()}>
        Discard
      </Button>
    </>
  );
  return (
    <Notice tone="bad" actions={actions}>
      {place} is not saved. <Prose text={failure} />
    </Notice>
  );
}

/** Leaving the page waits for its edits to be saved. */
function useLeaveWhenSaved(editor: Editor) {
  const unsaved = () => editor.unsaved.get().length > 0;
  const blocker = useBlocker(unsaved);
  useBeforeUnload((event) => unsaved() && event.preventDefault());
  useEffect(() => {
    if (blocker.state !== "blocked") return;
    editor.saveAll().then(blocker.proceed, (error: unknown) => {
      toastError(error);
      blocker.reset();
    });
  }, [blocker, editor]);
}

/** The edits that were refused, or that conflict with someone else's. */
export function SaveNotices({ editor }: { editor: Editor }) {
  useLeaveWhenSaved(editor);
  return (
    <div className="save-troubles">
      {useStore(editor.unsaved).map((unsaved) => (
        <UnsavedNotice key={unsaved.id} {...unsaved} />
      ))}
    </div>
  );
}
