import { Bot, Dot, User, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { StepFragment } from "../../api/generated";
import { count, dollars, duration } from "../../text/format";
import { asText, isObject } from "../../text/json";
import { Badge } from "../../ui/Badge";
import { Notice } from "../../ui/Notice";
import { Ending } from "../Ending";
import { LongText } from "../LongText";
import "./transcript.css";

const KINDS = { MODEL: [Bot, "Model"], TOOL: [Wrench, "Tool"], USER: [User, "User"] } as const;
const LONGEST_ON_ONE_LINE = 80;
// A transcript has many texts, and one long result must not bury the steps after it.
const SHOWN_AT_FIRST = 1_000;

function Arguments({ value }: { value: unknown }) {
  const line = asText(value);
  return (
    <div className="stack tight mono">
      <LongText most={SHOWN_AT_FIRST} text={line.length > LONGEST_ON_ONE_LINE ? asText(value, 2) : line} />
    </div>
  );
}

function factsOf({ usage, cost, latencyMs }: StepFragment): string {
  const tokens = usage && `${count(usage.inputTokens)} in, ${count(usage.outputTokens)} out`;
  const price = cost === null ? usage && "no price" : dollars(cost);
  return [latencyMs !== null && duration(latencyMs), tokens, price].filter(Boolean).join(" · ");
}

interface Props {
  step: StepFragment;
  /** From 0. */
  at: number;
  /** Goes before the step's number. */
  mark?: ReactNode;
}

export function StepCard({ step, at, mark }: Props) {
  const { kind, text, call, error, reasoning } = step;
  const given: unknown = step.given;
  // A function's step that names neither a kind nor a tool need not be a model's.
  const unnamed = given != null && kind === "MODEL" && !(isObject(given) && "kind" in given);
  const [Icon, name] = unnamed ? ([Dot, "Step"] as const) : KINDS[kind];
  return (
    <div className="step stack tight" data-kind={kind}>
      <div className="row wrap">
        {mark}
        <Icon aria-hidden />
        <strong className="text">
          {at + 1}. {name} {call && <span className="mono">{call.name}</span>}
        </strong>
        {error && <Badge tone="bad">Failed</Badge>}
        <Ending finishReason={step.finishReason} />
        <span className="note step-facts" title={step.model ?? undefined}>
          {factsOf(step)}
        </span>
      </div>
      {reasoning && (
        <details>
          <summary className="note">Reasoning</summary>
          <LongText most={SHOWN_AT_FIRST} text={reasoning} />
        </details>
      )}
      {call && (
        <>
          <span className="note">Arguments</span>
          <Arguments value={call.arguments} />
          <span className="note">{text ? "Result" : "No result"}</span>
        </>
      )}
      {text && <LongText most={SHOWN_AT_FIRST} text={text} />}
      {error && !text?.includes(error.message) && <Notice tone="warn">{error.message}</Notice>}
      {step.toolCalls.map((asked, place) => (
        <div key={place} className="stack tight">
          <span className="note text">
            Calls <span className="mono">{asked.name}</span>
          </span>
          <Arguments value={asked.arguments} />
        </div>
      ))}
      {isObject(given) && asText(given) !== text && (
        <details>
          <summary className="note">As the function reported it</summary>
          <Arguments value={given} />
        </details>
      )}
    </div>
  );
}
