import { type ComponentProps, type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { messageOf } from "../api/errors";
import { useFieldFault } from "../edits/useUnsaved";
import { isObject, jsonText, parseJson, sameJson } from "../text/json";
import { type Bounds, numberFault } from "../text/numbers";
import { Prose } from "./Prose";

interface Labelled {
  label: string;
  hint?: string;
  error?: string;
}

type Control<Tag extends "input" | "textarea" | "select", Value> = Labelled &
  Omit<ComponentProps<Tag>, "value" | "onChange"> & { value: Value; onChange: (value: Value) => void };

interface ControlAttributes {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

/** A label, a hint and an error around any control, which takes the attributes that tie them to it. */
export function Field({
  label,
  hint,
  error,
  children,
}: Labelled & { children: (attributes: ControlAttributes) => ReactNode }) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": error ? true : undefined })}
      {note && (
        <p id={`${id}-note`} className={error ? "note bad" : "note"}>
          <Prose text={note} />
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, onChange, ...rest }: Control<"input", string>) {
  return (
    <Field {...{ label, hint, error }}>
      {(attributes) => (
        <input
          autoComplete="off"
          {...attributes}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({ label, hint, error, onChange, ...rest }: Control<"textarea", string>) {
  return (
    <Field {...{ label, hint, error }}>
      {(attributes) => (
        <textarea rows={3} {...attributes} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

/**
 * Null stands for an empty field. A number out of bounds is reported too, shows its fault and keeps its form
 * from being sent. Outside a form, ask `numberFault` before using it.
 */
export function NumberField({
  label,
  hint,
  error,
  value,
  onChange,
  ...rest
}: Control<"input", number | null> & Bounds) {
  // Its owner may hold text that is no number as an empty value.
  const [unreadable, setUnreadable] = useState(false);
  const shown = value ?? (unreadable ? NaN : null);
  const fault = numberFault(shown, rest);
  useFieldFault(label, Number.isNaN(shown) ? { failure: fault, shownInPlace: true } : undefined);
  // The change event is not enough: text that is no number leaves the value empty, as it may have been.
  const report = ({ currentTarget: input }: SyntheticEvent<HTMLInputElement>) => {
    setUnreadable(input.validity.badInput);
    onChange(input.value === "" && !input.validity.badInput ? null : input.valueAsNumber);
  };
  return (
    <Field {...{ label, hint }} error={fault ?? error}>
      {(attributes) => (
        <input
          type="number"
          step="any"
          {...attributes}
          {...rest}
          ref={(element) => element?.setCustomValidity(fault ?? "")}
          value={value !== null && Number.isFinite(value) ? value : ""}
          onChange={report}
          onInput={report}
        />
      )}
    </Field>
  );
}

export interface Option<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export function Select<Value extends string>(
  props: Control<"select", Value> & { options: readonly Option<Value>[] },
) {
  const { label, hint, error, options, onChange, ...rest } = props;
  return (
    <Field {...{ label, hint, error }}>
      {(attributes) => (
        <select {...attributes} {...rest} onChange={(event) => onChange(event.target.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  value,
  onChange,
  ...rest
}: Omit<Control<"input", boolean>, "error">) {
  const id = useId();
  return (
    <div className="checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint && `${id}-note`}
        {...rest}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {hint && (
        <p id={`${id}-note`} className="note">
          <Prose text={hint} />
        </p>
      )}
    </div>
  );
}

function written(value: unknown): string {
  return value == null ? "" : jsonText(value, 2);
}

type JsonProps = Control<"textarea", unknown> & { objectOnly?: boolean };

/** Reports only valid JSON, and null for an empty field. Anything else keeps its form from being sent. */
export function JsonField({ value, onChange, error, objectOnly, ...rest }: JsonProps) {
  const [typed, setTyped] = useState<{ text: string; value: unknown; fault?: string }>();
  const current = typed && sameJson(typed.value, value) ? typed : undefined;
  const discard = () => setTyped(undefined);
  useFieldFault(
    rest.label,
    typed?.fault
      ? { text: () => typed.text, failure: typed.fault, shownInPlace: !!current, discard }
      : undefined,
  );

  function type(text: string) {
    try {
      const parsed = text.trim() ? parseJson(text) : null;
      if (objectOnly && parsed !== null && !isObject(parsed))
        return setTyped({ text, value, fault: "This must be an object, between braces." });
      setTyped({ text, value: parsed });
      onChange(parsed);
    } catch (fault) {
      setTyped({ text, value, fault: `This is not JSON yet, so it is not saved: ${messageOf(fault)}` });
    }
  }

  return (
    <TextArea
      {...rest}
      ref={(element) => element?.setCustomValidity(current?.fault ?? "")}
      className="mono"
      spellCheck={false}
      value={current?.text ?? written(value)}
      error={current?.fault ?? error}
      onChange={type}
    />
  );
}
