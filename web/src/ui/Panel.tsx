import { X } from "lucide-react";
import { type MouseEvent, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./Button";

interface Props {
  title: ReactNode;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A button that goes away when it is pressed would drop the focus, and then no key reaches the panel. */
function keepFocus({ nativeEvent }: MouseEvent): void {
  const around = nativeEvent.composedPath().filter((part) => part instanceof HTMLElement);
  setTimeout(() => {
    const left = around.find(({ isConnected }) => isConnected);
    if (left === around[0] || !left?.closest(".panel") || document.activeElement !== document.body) return;
    if (left.tabIndex < 0) left.tabIndex = -1;
    left.focus({ preventScroll: true });
  });
}

/** A drawer beside the page, which stays usable. It takes the focus, and gives it back on Escape. */
export function Panel({ title, actions, onClose, children }: Props) {
  const titleId = useId();
  const element = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    const panel = element.current;
    panel?.focus();
    return () => {
      if (opener instanceof HTMLElement && panel?.contains(document.activeElement)) opener.focus();
    };
  }, []);

  return (
    <aside
      ref={element}
      className="panel"
      aria-labelledby={titleId}
      tabIndex={-1}
      onClick={keepFocus}
      onKeyDown={(event) => {
        if (event.key === "Escape" && !element.current?.querySelector(":popover-open")) onClose();
      }}
    >
      <div className="panel-head">
        <h2 id={titleId} className="row grow">
          {title}
        </h2>
        {actions}
        <Button variant="quiet" small icon={X} label="Close the panel" onClick={onClose} />
      </div>
      <div className="panel-body" tabIndex={0}>
        {children}
      </div>
    </aside>
  );
}
