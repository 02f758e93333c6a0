import { type ComponentProps, type ReactNode, use, useId, useState } from "react";
import { messageOf } from "../api/errors";
import { SelfSaving, useFieldFault } from "../edits/useUnsaved";
import { isObject, jsonText, parseJson, sameJson } from "../text/json";
import { type Bounds, numberFault, readNumber } from "../text/numbers";
import { Prose } from "./Prose";
import { useSteadyCaret } from "./useSteadyCaret";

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
  const caret = useSteadyCaret(rest.value);
  return (
    <Field {...{ label, hint, error }}>
      {(attributes) => (
        <textarea
          rows={3}
          {...attributes}
          {...rest}
          {...caret}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

type NumberProps = Control<"input", number | null> & Bounds;

/** It is a text input, since `type="number"` drops keys unseen: it reads `0,50` as 50 and `2k` as 2. */
function useNumberInput({ label, value, onChange, min, max, step, ...rest }: NumberProps) {
  const selfSaving = use(SelfSaving);
  const [typed, setTyped] = useState<{ text: string; over: number | null }>();
  const read = typed && readNumber(typed.text);
  const unfit = (number?: number | null) =>
    Number.isNaN(number) || (step === 1 && !!number && number % 1 !== 0);
  // Text that cannot be sent stays until another number arrives from elsewhere.
  const stays = read === value || (unfit(read) && (value === typed?.over || !Number.isFinite(value)));
  const text = typed && stays ? typed.text : value === null ? "" : Number.isFinite(value) ? `${value}` : "?";
  const shown = readNumber(text);
  const fault = numberFault(shown, { min, max, step });
  const discard = () => setTyped(undefined);
  useFieldFault(
    label,
    unfit(shown) ? { text: () => text, failure: fault, shownInPlace: true, discard } : undefined,
  );

  const input: ComponentProps<"input"> = {
    // A phone's number pad has no minus sign.
    inputMode: (min ?? -1) < 0 ? "text" : "decimal",
    autoComplete: "off",
    ...rest,
    ref: (element) => element?.setCustomValidity(fault ?? ""),
    value: text,
    onChange: ({ target }) => {
      const number = readNumber(target.value);
      setTyped({ text: target.value, over: value });
      if (!(selfSaving && unfit(number))) onChange(number);
    },
  };
  return { input, fault };
}

/**
 * Null stands for an empty field, and NaN for text that is no number. Like a number out of bounds, that shows
 * its fault and keeps its form from being sent. Outside a form, ask `numberFault` before using the value.
 */
export function NumberField({ hint, error, ...props }: NumberProps) {
  const { input, fault } = useNumberInput(props);
  return (
    <Field label={props.label} hint={hint} error={fault ?? error}>
      {(attributes) => <input {...attributes} {...input} />}
    </Field>
  );
}

/** A `NumberField` without a visible label, as for a table's cell. */
export function NumberInput(props: Omit<NumberProps, "hint" | "error">) {
  const { input, fault } = useNumberInput(props);
  return <input aria-label={props.label} aria-invalid={!!fault} title={fault} {...input} />;
}

/** An amount of dollars, which the API gives and takes as text. */
export function DollarField({ value, onChange, ...rest }: Control<"input", string | null> & Bounds) {
  return (
    <NumberField
      min={0}
      {...rest}
      value={value ? Number(value) : null}
      onChange={(amount) => onChange(amount === null ? null : `${amount}`)}
    />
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

/** `value` and `report` are as they were when the text was last in step with the field's value. */
interface TypedJson {
  text: string;
  value: unknown;
  report: (value: unknown) => void;
  fault?: string;
}

/** Reports only valid JSON, and null for an empty field. Anything else keeps its form from being sent. */
export function JsonField({ value, onChange, error, objectOnly, ...rest }: JsonProps) {
  const [typed, setTyped] = useState<TypedJson>();
  const [typing, setTyping] = useState(false);
  const inStep = typed && sameJson(typed.value, value);
  // Someone else's edit must not replace text that is half typed.
  const overtaken = !inStep && typing && typed?.fault ? typed : undefined;
  const current = inStep ? typed : overtaken;
  const discard = () => setTyped(undefined);
  useFieldFault(
    rest.label,
    typed?.fault
      ? { text: () => typed.text, failure: typed.fault, shownInPlace: !!current, discard }
      : undefined,
  );

  function type(text: string) {
    setTyping(true);
    // The earlier handler edits the record as its author saw it, so the server merges the two edits.
    const start = { text, value: overtaken ? overtaken.value : value, report: overtaken?.report ?? onChange };
    try {
      const parsed = text.trim() ? parseJson(text) : null;
      if (objectOnly && parsed !== null && !isObject(parsed))
        return setTyped({ ...start, fault: "This must be an object, between braces." });
      setTyped({ ...start, value: parsed });
      start.report(parsed);
    } catch (fault) {
      setTyped({ ...start, fault: `This is not JSON yet, so it is not saved: ${messageOf(fault)}` });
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
      onBlur={() => setTyping(false)}
    />
  );
}
