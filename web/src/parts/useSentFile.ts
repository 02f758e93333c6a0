import { useEffect, useState } from "react";
import { discardFile, type FileContent, sendFile } from "../api/files";
import { enqueue } from "../edits/queue";

/** `share` is how much of a large file has gone out, from 0 to 1. */
interface Sent {
  content?: FileContent;
  share?: number;
  failure?: unknown;
}

/** Makes a row file ready for requests. The server keeps a large one for as long as it is `source`. */
export function useSentFile(source: File | undefined): Sent & { retry: () => void } {
  const [state, setState] = useState<Sent & { source?: File }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    if (!source) return;
    const leaving = new AbortController();
    const show = (sent: Sent) => leaving.signal.aborted || setState({ source, ...sent });
    const sending = sendFile(source, (share) => show({ share }), leaving.signal).then(
      (content) => (show({ content }), content),
      (failure: unknown) => void show({ failure }),
    );
    return () => {
      leaving.abort();
      // Queued, since an import of the file may still be under way when its dialog closes.
      void sending.then((content) => (content?.uploadId ? enqueue(() => discardFile(content)) : undefined));
    };
  }, [source, attempt]);

  return { ...(state.source === source ? state : {}), retry: () => setAttempt(attempt + 1) };
}
