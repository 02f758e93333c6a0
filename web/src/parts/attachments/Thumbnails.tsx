import { FileText, ImageOff } from "lucide-react";
import { useEffect, useState } from "react";
import { downloadFrom, fetchWithKey } from "../../api/files";
import { toastError } from "../../ui/toasts";
import "./attachments.css";
import type { Source } from "./sources";

const HEIGHT_PX = 320;
const MOST_KEPT = 500;

/** Small copies, by address, so that scrolling back to a row neither fetches nor decodes its photo again. */
const kept = new Map<string, string>();

async function smallCopy(address: string, signal: AbortSignal): Promise<string> {
  const image = await createImageBitmap(await (await fetchWithKey(address, { signal })).blob());
  const scale = Math.min(1, HEIGHT_PX / image.height, (2 * HEIGHT_PX) / image.width);
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const url = URL.createObjectURL(await canvas.convertToBlob({ type: "image/webp" }));
  for (const [oldest, itsUrl] of kept) {
    if (kept.size < MOST_KEPT) break;
    kept.delete(oldest);
    URL.revokeObjectURL(itsUrl);
  }
  kept.set(address, url);
  return url;
}

function Named({ name, icon: Icon }: { name: string; icon: typeof FileText }) {
  return (
    <span className="file-name">
      <Icon aria-hidden /> {name}
    </span>
  );
}

function Picture({ source: { key, address, name } }: { source: Source }) {
  const [url, setUrl] = useState<string | null | undefined>(key ? kept.get(address) : address);
  useEffect(() => {
    if (url !== undefined) return;
    const leaving = new AbortController();
    smallCopy(address, leaving.signal).then(setUrl, () => leaving.signal.aborted || setUrl(null));
    return () => leaving.abort();
  }, [address, url]);
  if (url === null) return <Named icon={ImageOff} name={`${name} cannot be shown`} />;
  return url ? (
    <img src={url} alt={name} onError={() => setUrl(null)} />
  ) : (
    <span className="muted">{name}</span>
  );
}

/** With `large`, a stored file can be downloaded. */
export function Thumbnails({ sources, large }: { sources: Source[]; large?: boolean }) {
  if (!sources.length) return null;
  return (
    <span className={large ? "thumbnails large" : "thumbnails"}>
      {sources.map((source, at) => {
        const { key, address, name, isPdf } = source;
        const shown = isPdf ? (
          <Named key={at} icon={FileText} name={name} />
        ) : (
          <Picture key={`${at} ${address}`} source={source} />
        );
        // Whatever it was called, it is saved under its real type.
        const save = () => downloadFrom(address, name.replace(/(\.\w*)?$/, `.${key?.split(".")[1]}`));
        return large && key ? (
          <button
            key={at}
            type="button"
            title={`Download ${name}`}
            onClick={() => void save().catch(toastError)}
          >
            {shown}
          </button>
        ) : (
          shown
        );
      })}
    </span>
  );
}
