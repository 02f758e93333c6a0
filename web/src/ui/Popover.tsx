import { type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button, type ButtonProps } from "./Button";

const GAP_PX = 6;

interface Props {
  /** The button that opens it. */
  button: ButtonProps;
  /** Which of the button's edges it lines up with. */
  align?: "start" | "end";
  kind?: "menu" | "dialog";
  onToggle?: (open: boolean) => void;
  children: (close: () => void) => ReactNode;
}

/** The browser closes it on Escape or a click elsewhere, and gives the focus back. */
export function Popover({ button, align = "start", kind = "dialog", onToggle, children }: Props) {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  function place(element: HTMLElement) {
    const around = anchor.current?.getBoundingClientRect();
    if (!around) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = align === "start" ? around.left : around.right - width;
    const above = around.bottom + height + 2 * GAP_PX > innerHeight && around.top > innerHeight / 2;
    const top = above ? Math.max(GAP_PX, around.top - height - GAP_PX) : around.bottom + GAP_PX;
    element.style.left = `${Math.max(GAP_PX, Math.min(left, innerWidth - width - GAP_PX))}px`;
    element.style.top = `${top}px`;
    element.style.maxHeight = `${innerHeight - top - GAP_PX}px`;
  }

  return (
    <>
      <Button
        {...button}
        ref={anchor}
        popoverTarget={id}
        aria-controls={id}
        aria-haspopup={kind}
        aria-expanded={open}
      />
      <div
        id={id}
        ref={panel}
        popover="auto"
        className="popover"
        onToggle={(event) => {
          const element = panel.current;
          if (!element || event.target !== element) return;
          flushSync(() => setOpen(event.newState === "open"));
          onToggle?.(event.newState === "open");
          if (event.newState !== "open") return;
          place(element);
          element.querySelector<HTMLElement>(":is(input, select, button):enabled, a")?.focus();
        }}
      >
        {open && children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}
