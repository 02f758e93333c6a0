import { X } from "lucide-react";
import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef, useState } from "react";
import { useBeforeUnload } from "react-router";
import { messageOf } from "../api/errors";
import type { Needs } from "../api/session";
import { Store, usePart, useStore } from "../api/store";
import { Button } from "./Button";
import { Notice } from "./Notice";

/** `touched` is set once something has been entered, which must not be lost unasked. */
const dialogs = new Store<{ id: number; content: ReactNode; openedAt: string; touched?: boolean }[]>([]);
const IdContext = createContext(0);
let lastId = 0;

/** Shows a component that renders a `Dialog` or a `FormDialog`. */
export function openDialog(content: ReactNode): void {
  dialogs.set([...dialogs.get(), { id: ++lastId, content, openedAt: location.pathname }]);
}

export function discardDialogs(): void {
  dialogs.set([]);
}

/** Closes those of a page that was left, unless something has been entered in them. */
export function closeDialogsLeftBehind(): void {
  dialogs.set(dialogs.get().filter(({ touched, openedAt }) => touched || openedAt === location.pathname));
}

export function useAnyDialogTouched(): boolean {
  return usePart(dialogs, (all) => all.some(({ touched }) => touched));
}

export function useCloseDialog(): () => void {
  const id = use(IdContext);
  return () => dialogs.set(dialogs.get().filter((one) => one.id !== id));
}

function useTouched(): [boolean, () => void] {
  const id = use(IdContext);
  const touched = usePart(dialogs, (all) => all.some((one) => one.id === id && one.touched));
  const touch = () =>
    dialogs.set(dialogs.get().map((one) => (one.id === id ? { ...one, touched: true } : one)));
  return [touched, touch];
}

export function Dialogs() {
  const touched = useAnyDialogTouched();
  useBeforeUnload((event) => touched && event.preventDefault());
  return useStore(dialogs).map(({ id, content }) => (
    <IdContext key={id} value={id}>
      {content}
    </IdContext>
  ));
}

interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** `onLeave` is called for Escape and for the corner's button. */
function Frame({ title, description, wide, onLeave, children }: DialogProps & { onLeave: () => void }) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(":is(input, textarea, select, [type=submit]):enabled")?.focus();
    // Closing gives the focus back to what opened the dialog.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== element.current) return;
        event.preventDefault();
        onLeave();
      }}
      // A browser does not let a page refuse a second Escape in a row.
      onClose={({ currentTarget }) =>
        currentTarget.isConnected && !currentTarget.open && currentTarget.showModal()
      }
    >
      <div className="dialog-head">
        <div className="grow">
          <h2 id={titleId}>{title}</h2>
          {description && <p className="muted">{description}</p>}
        </div>
        <Button variant="quiet" small icon={X} label="Close" onClick={onLeave} />
      </div>
      {children}
    </dialog>
  );
}

export function Dialog({ children, footer, ...frame }: DialogProps & { footer?: ReactNode }) {
  return (
    <Frame {...frame} onLeave={useCloseDialog()}>
      <div className="dialog-body stack">{children}</div>
      {footer && <div className="dialog-foot">{footer}</div>}
    </Frame>
  );
}

interface FormDialogProps extends DialogProps {
  submit: string;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  onSubmit: () => Promise<unknown>;
  needs?: Needs;
  disabled?: boolean;
  danger?: boolean;
}

const LEAVING = { question: "Discard what you entered?", stay: "Keep editing", leave: "Discard" };
const LEAVING_BUSY = { question: "This goes on even if you close it.", stay: "Wait", leave: "Close anyway" };

export function FormDialog({
  submit,
  onSubmit,
  needs,
  disabled,
  danger,
  children,
  ...frame
}: FormDialogProps) {
  const close = useCloseDialog();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [touched, touch] = useTouched();
  const [asking, setAsking] = useState(false);

  const leaving = busy ? LEAVING_BUSY : LEAVING;

  async function send() {
    setBusy(true);
    try {
      await onSubmit();
      close();
    } catch (error) {
      setFailure(messageOf(error));
      setBusy(false);
      setAsking(false);
    }
  }

  return (
    <Frame {...frame} onLeave={touched || busy ? () => setAsking(!asking) : close}>
      <form
        onChange={({ target }) => {
          setAsking(false);
          if (!touched && !target.matches("[type=search]")) touch();
        }}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void send();
        }}
      >
        {children && <div className="dialog-body stack">{children}</div>}
        {failure && <Notice tone="bad">{failure}</Notice>}
        {asking ? (
          <div key="asking" className="dialog-foot" role="alert">
            <strong className="grow">{leaving.question}</strong>
            <Button autoFocus onClick={() => setAsking(false)}>
              {leaving.stay}
            </Button>
            <Button variant="danger" onClick={close}>
              {leaving.leave}
            </Button>
          </div>
        ) : (
          <div className="dialog-foot">
            <Button onClick={busy ? () => setAsking(true) : close}>Cancel</Button>
            <Button type="submit" variant={danger ? "danger" : "primary"} {...{ busy, needs, disabled }}>
              {submit}
            </Button>
          </div>
        )}
      </form>
    </Frame>
  );
}

/** Asks before something that cannot be undone. */
export function confirmThen(
  question: Pick<FormDialogProps, "title" | "description" | "submit" | "onSubmit">,
): void {
  openDialog(<FormDialog danger {...question} />);
}
