import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { messageOf } from "../api/errors";
import { Store, useStore } from "../api/store";
import { Prose } from "./Prose";

const SHOWN_MS = { good: 6_000, bad: 15_000 };
const MOST_SHOWN = 3;

const toasts = new Store<{ id: number; content: ReactNode; tone: "good" | "bad" }[]>([]);
let lastId = 0;

function dismiss(id: number) {
  toasts.set(toasts.get().filter((one) => one.id !== id));
}

export function toast(content: ReactNode, tone: "good" | "bad" = "good"): void {
  const id = ++lastId;
  const others = toasts.get().filter((one) => one.content !== content);
  toasts.set([...others, { id, content, tone }].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(id), SHOWN_MS[tone]);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), "bad");
}

export function Toasts() {
  const shown = useStore(toasts);
  const layer = useRef<HTMLDivElement>(null);

  // Showing the popover anew lifts it above a dialog that was opened since.
  useEffect(() => {
    layer.current?.hidePopover();
    layer.current?.showPopover();
  }, [shown]);

  return (
    <div className="toasts" popover="manual" ref={layer}>
      {shown.map(({ id, content, tone }) => (
        <div key={id} className={`toast ${tone}`} role={tone === "bad" ? "alert" : "status"}>
          {tone === "bad" ? <CircleAlert aria-hidden /> : <CircleCheck aria-hidden />}
          <div className="grow">{typeof content === "string" ? <Prose text={content} /> : content}</div>
          <button className="button quiet small square" aria-label="Dismiss" onClick={() => dismiss(id)}>
            <X aria-hidden />
          </button>
        </div>
      ))}
    </div>
  );
}
