import { Check, type LucideIcon } from "lucide-react";
import type { KeyboardEvent } from "react";
import { type Permission, useDenial } from "../api/session";
import type { ButtonProps } from "./Button";
import { Popover } from "./Popover";
import { toastError } from "./toasts";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  hint?: string;
  needs?: Permission;
  disabled?: boolean;
  danger?: boolean;
  checked?: boolean;
  /** The failure of a returned promise becomes a toast. */
  run: () => unknown;
}

/** Arrow keys, for a list in a popover. */
export function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(":is(button, input):enabled, a")];
  const at = items.indexOf(event.target as HTMLElement);
  const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1 }[event.key];
  event.stopPropagation();
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

interface Props {
  button: ButtonProps;
  align?: "start" | "end";
  items: (MenuItem | "divider")[];
}

export function Menu({ button, align, items }: Props) {
  const denial = useDenial();
  return (
    <Popover button={button} align={align} kind="menu">
      {(close) => (
        <div role="menu" className="menu" aria-label={button.label} onKeyDown={moveFocus}>
          {items.map((item, at) =>
            item === "divider" ? (
              <hr key={at} />
            ) : (
              <button
                key={at}
                type="button"
                role={item.checked === undefined ? "menuitem" : "menuitemradio"}
                aria-checked={item.checked}
                className={item.danger ? "menu-item danger" : "menu-item"}
                disabled={item.disabled === true || denial(item.needs) !== undefined}
                title={denial(item.needs)}
                onClick={() => {
                  close();
                  Promise.resolve(item.run()).catch(toastError);
                }}
              >
                {item.icon && <item.icon aria-hidden />}
                <span className="grow truncate">{item.label}</span>
                {item.hint && <span className="muted small">{item.hint}</span>}
                {item.checked && <Check aria-hidden />}
              </button>
            ),
          )}
        </div>
      )}
    </Popover>
  );
}
