import { X } from "lucide-react";
import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef, useState } from "react";
import { messageOf } from "../api/errors";
import type { Permission } from "../api/session";
import { Store, useStore } from "../api/store";
import { Button } from "./Button";
import { Notice } from "./Notice";

const dialogs = new Store<{ id: number; content: ReactNode }[]>([]);
const CloseContext = createContext<() => void>(() => undefined);
let lastId = 0;

/** Shows a component that renders a `Dialog` or a `FormDialog`. */
export function openDialog(content: ReactNode): void {
  dialogs.set([...dialogs.get(), { id: ++lastId, content }]);
}

export function closeDialogs(): void {
  dialogs.set([]);
}

export function useCloseDialog(): () => void {
  return use(CloseContext);
}

export function Dialogs() {
  return useStore(dialogs).map(({ id, content }) => (
    <CloseContext key={id} value={() => dialogs.set(dialogs.get().filter((one) => one.id !== id))}>
      {content}
    </CloseContext>
  ));
}

interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

function Frame({ title, description, wide, children }: DialogProps) {
  const close = useCloseDialog();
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
      onCancel={(event) => event.target === element.current && close()}
    >
      <div className="dialog-head">
        <div className="grow">
          <h2 id={titleId}>{title}</h2>
          {description && <p className="muted">{description}</p>}
        </div>
        <Button variant="quiet" small icon={X} label="Close" onClick={close} />
      </div>
      {children}
    </dialog>
  );
}

export function Dialog({ children, footer, ...frame }: DialogProps & { footer?: ReactNode }) {
  return (
    <Frame {...frame}>
      <div className="dialog-body stack">{children}</div>
      {footer && <div className="dialog-foot">{footer}</div>}
    </Frame>
  );
}

interface FormDialogProps extends DialogProps {
  submit: string;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  onSubmit: () => Promise<unknown>;
  needs?: Permission;
  disabled?: boolean;
  danger?: boolean;
}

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

  async function send() {
    setBusy(true);
    try {
      await onSubmit();
      close();
    } catch (error) {
      setFailure(messageOf(error));
      setBusy(false);
    }
  }

  return (
    <Frame {...frame}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void send();
        }}
      >
        {children && <div className="dialog-body stack">{children}</div>}
        {failure && <Notice tone="bad">{failure}</Notice>}
        <div className="dialog-foot">
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} {...{ busy, needs, disabled }}>
            {submit}
          </Button>
        </div>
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
