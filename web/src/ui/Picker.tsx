/** Choosing from a list that can grow. A short one is a plain select or menu, and a long one is searched. */

import { ChevronDown } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { ButtonProps } from "./Button";
import { Field, type Option } from "./fields";
import { type MenuItem, MenuItems, moveFocus } from "./Menu";
import { Popover } from "./Popover";

export const SHORT_LIST = 20;
const MOST_SHOWN = 50;

/** The state of a search, as `useSearch` gives it. */
export interface Search {
  text: string;
  setText: (text: string) => void;
  /** The whole list is too long to look through. */
  long: boolean;
  /** More match than are shown. */
  more: boolean;
  /** What is shown is not yet the answer to `text`. */
  pending?: boolean;
  failure?: string;
}

export function SearchInput({ label, search }: { label: string; search: Pick<Search, "text" | "setText"> }) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={200}
      value={search.text}
      onChange={({ target }) => search.setText(target.value)}
      // Enter would send the form around it.
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
}

/** What to say below the matches. */
export function SearchNote({ search, found }: { search: Search; found: number }) {
  const { failure, pending, more, text } = search;
  const nothing = pending ? "Searching…" : text ? "Nothing matches." : "There is none yet.";
  const note = failure ?? (more ? "There are more. Type to find them." : found ? "" : nothing);
  return (
    <p className={failure ? "note bad search-note" : "note search-note"} role="status">
      {note}
    </p>
  );
}

interface MenuProps {
  button: ButtonProps;
  /** Names the search field, such as "Search boards". */
  label: string;
  search: Search;
  items: MenuItem[];
  footer?: ReactNode;
  onToggle?: (open: boolean) => void;
}

/** Enter in the search field takes the first match. */
export function SearchMenu({ button, label, search, items, footer, onToggle }: MenuProps) {
  const list = useRef<HTMLDivElement>(null);
  return (
    <Popover
      button={button}
      onToggle={(open) => {
        search.setText("");
        onToggle?.(open);
      }}
    >
      {(close) => (
        <div
          className="search-menu"
          role="dialog"
          aria-label={label}
          onKeyDown={(event) => {
            if (event.key === "Enter" && event.target instanceof HTMLInputElement && !search.pending)
              list.current?.querySelector<HTMLElement>("button:enabled, a")?.click();
            moveFocus(event);
          }}
        >
          <SearchInput label={label} search={search} />
          {items.length > 0 && (
            <div ref={list} role="menu" aria-label="Matches" aria-busy={search.pending}>
              <MenuItems items={items} onRun={close} />
            </div>
          )}
          <SearchNote search={search} found={items.length} />
          {footer}
        </div>
      )}
    </Popover>
  );
}

interface PickerProps {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  hint?: string;
  error?: string;
  required?: boolean;
  disabled?: boolean;
  /** With `search`, those that it found. Without, all of them. */
  options: readonly Option<string>[];
  search?: Search;
  /** Offered before the others, until something is typed. */
  fixed?: readonly Option<string>[];
  value: string;
  /** What to show for a `value` that is not among the options. */
  valueLabel?: string;
  onChange: (value: string) => void;
}

function useLocalSearch(options: readonly Option<string>[]): [Search, readonly Option<string>[]] {
  const [text, setText] = useState("");
  const long = options.length > SHORT_LIST;
  const words = text.toLowerCase().split(/\s+/);
  const found = options.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
  return [{ text, setText, long, more: found.length > MOST_SHOWN }, found.slice(0, MOST_SHOWN)];
}

export function Picker(props: PickerProps) {
  const { label, bare, hint, required, disabled, fixed = [], value, onChange } = props;
  const local = useLocalSearch(props.options);
  const [search, found] = props.search ? [props.search, props.options] : local;
  const all = [...fixed, ...props.options];
  const listed = all.find((option) => option.value === value);
  const [picked, setPicked] = useState<Option<string>>();
  const shown = listed?.label ?? props.valueLabel ?? (picked?.value === value ? picked.label : "…");

  function control(attributes: object) {
    if (!search.long) {
      // A select shows its first option for a value that it lacks, which would look like a choice.
      const options = listed ? all : [{ value, label: shown, disabled: true }, ...all];
      return (
        <select
          {...attributes}
          {...{ required, disabled, value }}
          onChange={({ target }) => onChange(target.value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      );
    }
    const items = [...(search.text ? [] : fixed), ...found].map((option) => ({
      ...option,
      checked: option.value === value,
      run: () => {
        setPicked(option);
        onChange(option.value);
      },
    }));
    const children = (
      <>
        <span className="grow truncate">{shown}</span> <ChevronDown aria-hidden />
      </>
    );
    const button = { ...attributes, role: "combobox", className: "picker", disabled, children };
    return <SearchMenu label="Search" {...{ button, search, items }} />;
  }

  if (bare) return control({ "aria-label": label });
  return (
    <Field {...{ label, hint, error: props.error ?? (search.long ? undefined : search.failure) }}>
      {control}
    </Field>
  );
}
