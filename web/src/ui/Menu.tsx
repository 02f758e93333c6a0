import { Check, type LucideIcon } from "lucide-react";
import type { KeyboardEvent } from "react";
import { Link } from "react-router";
import { type Needs, useDenial } from "../api/session";
import type { ButtonProps } from "./Button";
import { Popover } from "./Popover";
import { toastError } from "./toasts";

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  hint?: string;
  needs?: Needs;
  disabled?: boolean;
  danger?: boolean;
  checked?: boolean;
  /** The failure of a returned promise becomes a toast. */
  run?: () => unknown;
  /** Makes it a link. */
  to?: string;
  /** The link leads to the page that is shown. */
  current?: boolean;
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

export function MenuItems({ items, onRun }: Pick<Props, "items"> & { onRun: () => void }) {
  const denial = useDenial();
  return items.map((item, at) => {
    if (item === "divider") return <hr key={at} />;
    const shared = {
      role: item.checked === undefined ? "menuitem" : "menuitemradio",
      "aria-checked": item.checked,
      className: item.danger ? "menu-item danger" : "menu-item",
      onClick: () => {
        onRun();
        Promise.resolve(item.run?.()).catch(toastError);
      },
      children: (
        <>
          {item.icon && <item.icon aria-hidden />}
          <span className="grow truncate">{item.label}</span>
          {item.hint && <span className="muted small">{item.hint}</span>}
          {item.checked && <Check aria-hidden />}
        </>
      ),
    };
    if (item.to) return <Link key={at} to={item.to} aria-current={item.current && "page"} {...shared} />;
    const reason = denial(item.needs);
    return (
      <button
        key={at}
        type="button"
        disabled={item.disabled === true || !!reason}
        title={reason}
        {...shared}
      />
    );
  });
}

export function Menu({ button, align, items }: Props) {
  return (
    <Popover button={button} align={align} kind="menu">
      {(close) => (
        <div role="menu" className="menu" aria-label={button.label} onKeyDown={moveFocus}>
          <MenuItems items={items} onRun={close} />
        </div>
      )}
    </Popover>
  );
}
