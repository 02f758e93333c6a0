import type { ReactNode } from "react";
import { type CellInFullFragment, CellOutputDocument } from "../api/generated";
import { Store, useStore } from "../api/store";
import { useData } from "../api/useData";
import { count, dollars, duration, words } from "../text/format";
import { asText } from "../text/json";
import { CopyButton } from "../ui/CopyButton";
import { Loaded } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { Section } from "../ui/Page";
import { Segmented } from "../ui/Segmented";
import { ErrorDetails, firstLine } from "./ErrorDetails";
import { isOpen, type LiveText } from "./frames";
import { LongText } from "./LongText";
import { Messages } from "./Messages";
import { ScoreChips } from "./ScoreChips";
import { ScoreReasons } from "./ScoreReasons";
import { noText } from "./summaryText";
import type { Pairing } from "./transcript/ComparedTranscripts";
import { Transcript } from "./transcript/Transcript";
import { Values } from "./Values";
import { WordDiff } from "./WordDiff";

interface Props {
  cell: CellInFullFragment;
  live?: LiveText;
  /** The cell that the word diff starts from. */
  baseline?: { id: string; letter: string };
  /** The cells whose transcripts can be put beside this one's. */
  pairing?: Pairing;
  /** Shown right after the output. */
  children?: ReactNode;
}

// The choice holds from one cell to the next.
const chosenView = new Store<"text" | "diff">("text");

function Diff({ baselineId, output }: { baselineId: string; output: string }) {
  const before = useData(CellOutputDocument, { id: baselineId });
  return (
    <Loaded from={before}>{({ cell }) => <WordDiff before={cell?.output ?? ""} after={output} />}</Loaded>
  );
}

function Output({ cell, live, baseline }: Props) {
  const view = useStore(chosenView);
  const open = isOpen(cell);
  const output = (open ? live?.output : cell.output) ?? "";
  const views = [
    { value: "text", label: "Text" },
    { value: "diff", label: `Diff against ${baseline?.letter ?? ""}` },
  ] as const;
  const actions = !open && output && (
    <>
      {baseline && (
        <Segmented label="View" value={view} options={views} onChange={(chosen) => chosenView.set(chosen)} />
      )}
      <CopyButton variant="quiet" small label="Copy the output" text={output} />
    </>
  );
  return (
    <Section title="Output" actions={actions}>
      {view === "diff" && baseline && !open && output ? (
        <Diff baselineId={baseline.id} output={output} />
      ) : output ? (
        <LongText text={output} />
      ) : (
        <p className="block muted">
          {open
            ? "Waiting for the answer…"
            : noText(cell.toolCalls?.length ? "TOOL_CALLS" : cell.finishReason)}
        </p>
      )}
    </Section>
  );
}

function Scores({ scores }: Pick<CellInFullFragment, "scores">) {
  return (
    <Section title="Scores">
      {scores.map((score) => (
        <div key={score.scorerId} className="stack tight">
          <div className="row">
            <ScoreChips scores={[score]} />
            {score.passed !== null && score.label}
            {score.model && (
              <span className="note truncate">
                {score.model} · {dollars(score.cost)} · {duration(score.latencyMs)}
              </span>
            )}
          </div>
          <ScoreReasons score={score} />
        </div>
      ))}
    </Section>
  );
}

function Facts({ cell }: Pick<Props, "cell">) {
  const { usage } = cell;
  const part = (amount: number, what: string) => (amount ? ` (${count(amount)} ${what})` : "");
  const facts = Object.entries({
    Model: cell.model,
    Tokens:
      usage &&
      `${count(usage.inputTokens)} in${part(usage.cachedTokens, "cached")}, ${count(usage.outputTokens)} out${part(usage.reasoningTokens, "reasoning")}${usage.estimated ? ", estimated" : ""}`,
    Cost: usage && cell.cost === null ? "Unknown: the model has no price" : cell.cost && dollars(cell.cost),
    Time:
      cell.latencyMs !== null &&
      duration(cell.latencyMs) +
        (cell.firstTokenMs === null ? "" : `, first text after ${duration(cell.firstTokenMs)}`),
    "Ended by": cell.finishReason && words(cell.finishReason),
    Reused: cell.reused && "From an earlier run; nothing was paid again",
  }).filter(([, fact]) => fact);
  if (!facts.length) return null;
  return (
    <Section title="Usage">
      <dl className="facts">
        {facts.flatMap(([name, fact]) => [<dt key={name}>{name}</dt>, <dd key={`${name}:`}>{fact}</dd>])}
      </dl>
    </Section>
  );
}

/** All that is known of one answer. */
export function CellDetail({ cell, live, baseline, pairing, children }: Props) {
  const [open, steps] = [isOpen(cell), cell.steps ?? []];
  // A transcript has the reasoning and the calls of each step.
  const reasoning = steps.length ? null : open ? live?.reasoning : cell.reasoning;
  const toolCalls = steps.some((step) => step.toolCalls.length) ? null : cell.toolCalls;
  return (
    <>
      {cell.error && (
        <Notice tone={cell.status === "FAILED" ? "bad" : "warn"}>{firstLine(cell.error.message)}</Notice>
      )}
      {cell.error && <ErrorDetails message={cell.error.message} />}
      {isOpen(cell) && live?.notice && <Notice>{live.notice}</Notice>}
      {!cell.error && cell.finishReason === "LENGTH" && (
        <Notice tone="warn">The answer was cut off at `max_tokens`.</Notice>
      )}
      {cell.finishReason === "MAX_STEPS" && (
        <Notice tone="warn">It reached `max_steps`, so its last calls were not answered.</Notice>
      )}
      {steps.length > 0 && <Transcript {...{ steps, open, live, pairing }} />}
      {!(open && steps.length) && <Output {...{ cell, live, baseline }} />}
      {children}
      {reasoning && (
        <Section title="Reasoning">
          <LongText text={reasoning} />
        </Section>
      )}
      {!!toolCalls?.length && (
        <Section title="Tool calls">
          {toolCalls.map((call, at) => (
            <div key={at} className="stack tight mono">
              <strong>{call.name}</strong>
              <LongText text={asText(call.arguments, 2)} />
            </div>
          ))}
        </Section>
      )}
      {cell.scores.length > 0 && <Scores scores={cell.scores} />}
      <Values values={{ Context: cell.context, Printed: cell.printed }} />
      {!!cell.trials?.length && (
        <Section title="Trials">
          {cell.trials.map(({ condition, output, latencyMs, error }, at) => (
            <div key={at} className="stack tight">
              <span className="note">
                {at + 1}. {condition} · {duration(latencyMs)}
              </span>
              {error ? <Notice tone="warn">{error.message}</Notice> : <LongText text={output ?? ""} />}
            </div>
          ))}
        </Section>
      )}
      {cell.renderedMessages && (
        <Section title="Prompt">
          <Messages messages={cell.renderedMessages} />
        </Section>
      )}
      <Facts cell={cell} />
    </>
  );
}
