import { LoaderCircle, type LucideIcon } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { type Needs, useDenial } from "../api/session";
import { toastError } from "./toasts";

export interface ButtonProps extends Omit<ComponentProps<"button">, "onClick"> {
  variant?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** Names a button that shows only its icon. */
  label?: string;
  /** Disables the button, with the reason, for a key without these permissions. */
  needs?: Needs;
  busy?: boolean;
  /** While a returned promise is pending the button is busy; its failure becomes a toast. */
  onClick?: () => unknown;
}

export function Button(props: ButtonProps) {
  const { variant = "plain", small, icon, label, needs, busy, onClick, children, className, ...rest } = props;
  const denial = useDenial()(needs);
  const [pending, setPending] = useState(false);
  const working = busy === true || pending;
  const Icon = working ? LoaderCircle : icon;

  function click() {
    const result = onClick?.();
    if (!(result instanceof Promise)) return;
    setPending(true);
    result.catch(toastError).finally(() => setPending(false));
  }

  return (
    <button
      type="button"
      aria-label={label}
      {...rest}
      className={["button", variant, small && "small", !children && "square", className]
        .filter(Boolean)
        .join(" ")}
      title={denial ?? rest.title ?? label}
      disabled={rest.disabled === true || denial !== undefined}
      aria-busy={working || undefined}
      onClick={(event) => (working ? event.preventDefault() : click())}
    >
      {Icon && <Icon className={working ? "spin" : undefined} aria-hidden />}
      {children}
    </button>
  );
}
