import { useEffect, useRef } from "react";
import { LongText } from "../../parts/LongText";
import { ownInput } from "../../parts/ownInput";
import { asText, isObject } from "../../text/json";
import { Button } from "../../ui/Button";
import type { Item, Labelling } from "./Labelling";
import { NOTE_KEY, type Question } from "./questions";
import { useKeys } from "./useKeys";

const NOTE_CHARACTERS = 10_000;

interface Props {
  labelling: Labelling;
  item: Item;
}

function Text({ title, text }: { title: string; text: string }) {
  return (
    <div className="stack tight labelling-text">
      <h2>{title}</h2>
      <div className="stack tight" role="group" aria-label={title} tabIndex={0}>
        {text ? <LongText text={text} /> : <p className="block muted">Empty</p>}
      </div>
    </div>
  );
}

function Asked({ labelling, item, question, at }: Props & { question: Question; at: number }) {
  const { answers, options } = question;
  const marks = answers.map((place) => labelling.marks(item)[place]);
  const current = labelling.current(item) === at;
  const [card, note] = [useRef<HTMLElement>(null), useRef<HTMLInputElement>(null)];
  const name = answers.length > 1 ? "the answers" : `answer ${at + 1}`;
  useEffect(() => {
    if (current && at) card.current?.scrollIntoView({ block: "nearest" });
  }, [current, at, card]);
  useKeys((key) => {
    const option = options.find((one) => one.key === key);
    if (key === NOTE_KEY) return () => note.current?.focus();
    return option && (() => labelling.label(item, at, option));
  }, current);
  return (
    <section
      ref={card}
      className="card stack labelling-question"
      aria-label={`Label ${name}`}
      aria-current={current}
    >
      <div className="labelling-columns grow">
        {answers.map((place) => (
          <Text key={place} title={`Answer ${place + 1}`} text={item.answers[place]?.output ?? ""} />
        ))}
      </div>
      <input
        ref={note}
        aria-label={`Note on ${name}`}
        placeholder={current ? "Add a note (N), then label" : "Add a note"}
        maxLength={NOTE_CHARACTERS}
        value={marks[0]?.note ?? ""}
        onFocus={() => labelling.select(at)}
        onChange={({ target }) => labelling.note(item, at, target.value)}
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          if (["Enter", "Escape"].includes(key) && !nativeEvent.isComposing) currentTarget.blur();
        }}
      />
      <div className="row wrap labelling-options">
        {options.map((option) => {
          const chosen = option.values.every((value, nth) => marks[nth]?.value === value);
          return (
            <Button
              key={option.name}
              variant={chosen ? "primary" : "plain"}
              aria-pressed={chosen}
              aria-keyshortcuts={current ? option.key : undefined}
              onClick={() => labelling.label(item, at, option)}
            >
              {option.name}
              {current && option.key && <kbd aria-hidden>{option.key}</kbd>}
            </Button>
          );
        })}
      </div>
    </section>
  );
}

export function RowToLabel({ labelling, item }: Props) {
  const input = ownInput(item.row.input);
  const fields: [string, unknown][] = [
    ...(isObject(input) ? Object.entries(input) : [["Input", input] satisfies [string, unknown]]),
    ["Expected output", item.row.expectedOutput],
    ["Metadata", item.row.metadata],
  ];
  const texts = fields.map(([title, value]) => ({ title, text: asText(value, 2) }));
  const questions = labelling.questions(item);
  useEffect(() => {
    document.querySelector("main")?.scrollTo(0, 0);
  }, []);
  useKeys((key) => {
    const step = { arrowleft: -1, arrowright: 1 }[key];
    const at = labelling.current(item) + (step ?? 0);
    return step && questions[at] ? () => labelling.select(at) : undefined;
  });
  return (
    <div className="labelling-row">
      <section className="card stack" aria-label="The row">
        {texts.map((one, at) => !["", "{}"].includes(one.text) && <Text key={at} {...one} />)}
      </section>
      <div className="labelling-columns">
        {questions.map((question, at) => (
          <Asked key={at} {...{ labelling, item, question, at }} />
        ))}
      </div>
    </div>
  );
}
