import { type ReactNode, useEffect, useRef } from "react";
import type { RuleEvaluationFragment } from "../../api/generated";
import { Values } from "../../parts/Values";
import { dollars, duration, percent, words } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Section } from "../../ui/Page";
import { sampleLines } from "./sample";

const TONES = { ALLOW: "good", DENY: "bad", NEEDS_CONFIRMATION: "warn" } as const;

type Locations = NonNullable<RuleEvaluationFragment["locations"]>;

function MarkedSample({ code, locations }: { code: string; locations: Locations }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = box.current?.querySelector("mark");
    if (first)
      box.current?.scrollTo({ top: first.offsetTop - box.current.offsetTop - 3 * first.offsetHeight });
  }, [locations]);
  const places = locations.map(({ filePath, startLine, endLine }) =>
    `${filePath} ${startLine === endLine ? `line ${startLine}` : `lines ${startLine} to ${endLine}`}`.trim(),
  );
  return (
    <Section title="Where">
      <p className="note">{places.join("; ")}</p>
      <div
        ref={box}
        className="block mono marked-sample"
        role="group"
        aria-label="The sample, marked"
        tabIndex={0}
      >
        {sampleLines(code, locations).map(({ text, number, marked }, at) => {
          const Line = marked ? "mark" : "div";
          return (
            <Line key={at}>
              <span className="muted">{number}</span>
              <span className="text">{text || " "}</span>
            </Line>
          );
        })}
      </div>
    </Section>
  );
}

interface Props {
  evaluation: RuleEvaluationFragment;
  /** The sample as it was judged. */
  code: string;
  actions: ReactNode;
}

export function Evaluation({ evaluation, code, actions }: Props) {
  const { verdict, confidence, locations, model, cost, latencyMs } = evaluation;
  return (
    <>
      <div className="row wrap">
        <Badge tone={TONES[verdict]}>{words(verdict)}</Badge>
        <span className="note grow">
          {[`${percent(confidence)} sure, by its own word`, model, cost && dollars(cost), duration(latencyMs)]
            .filter(Boolean)
            .join(" · ")}
        </span>
        {actions}
      </div>
      <Values values={{ "The issue": evaluation.issueDescription }} />
      {!!locations?.length && <MarkedSample {...{ code, locations }} />}
      <Values values={{ "Suggested fix": evaluation.fixSuggestion, Reasoning: evaluation.reasoning }} />
    </>
  );
}
