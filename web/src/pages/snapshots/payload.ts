/** A payload as the page shows it. An integration may have posted any JSON, so nothing is taken on trust. */

import type { CellInFullFragment, Decision, StepFragment, StopReason } from "../../api/generated";
import { titledSettings } from "../../parts/settingTitles";
import { DECISIONS, STOPS } from "../../parts/summaryText";
import { asText, isObject, type JsonObject } from "../../text/json";

const STATUSES = ["DONE", "QUEUED", "RUNNING", "FAILED", "SKIPPED", "CANCELLED"] as const;
const OUTCOMES = ["SCORED", "SKIPPED", "FAILED"] as const;
const ENDINGS = ["STOP", "LENGTH", "TOOL_CALLS", "FILTERED", "MAX_STEPS", "OTHER"] as const;
const STEP_KINDS = ["MODEL", "TOOL", "USER"] as const;

const object = (value: unknown): JsonObject => (isObject(value) ? value : {});
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const objects = (value: unknown) => list(value).map(object);
const text = (value: unknown) => (value == null ? null : asText(value));
const number = (value: unknown) => (typeof value === "number" ? value : null);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, "_$&").toLowerCase();
const among = <Word>(known: readonly Word[], value: unknown) => known.find((word) => word === value);

function problem(value: unknown) {
  return value ? { code: asText(object(value).code), message: asText(object(value).message ?? value) } : null;
}

function readColumn(column: JsonObject, at: number) {
  const letter = /^[A-Z]+$/.test(asText(column.letter))
    ? asText(column.letter)
    : String.fromCharCode(65 + at);
  const source = [column.provider_name, column.model, column.target_name, column.output]
    .map(text)
    .filter(Boolean);
  return {
    letter,
    name: text(column.name) ?? `Column ${letter}`,
    source: source.join(" · "),
    messages: objects(column.messages).map(({ role, content, tool_calls }) => ({
      role: asText(role),
      content,
      toolCalls: tool_calls,
    })),
    settings: {
      ...titledSettings((name) => column[snakeCase(name)]),
      Extract: column.extract,
    },
  };
}

function readRow(row: unknown, at: number) {
  const parts = isObject(row) && "input" in row ? row : { input: row };
  return {
    place: at,
    number: (number(parts.index) ?? at) + 1,
    input: parts.input,
    expected: parts.expected_output,
    metadata: parts.metadata,
  };
}

function readScore(score: JsonObject): CellInFullFragment["scores"][number] {
  return {
    scorerId: asText(score.scorer_id),
    scorerName: asText(score.scorer_name),
    scorerVersion: number(score.scorer_version) ?? 1,
    outcome: among(OUTCOMES, score.outcome) ?? "SCORED",
    value: number(score.value),
    passed: among([true, false], score.passed) ?? null,
    label: text(score.label),
    wrongFields: null,
    reasoning: text(score.reasoning),
    model: text(score.model),
    cost: text(score.cost),
    latencyMs: number(score.latency_ms),
    error: problem(score.error),
  };
}

function readCall(call: JsonObject) {
  return { name: asText(call.name), arguments: call.arguments };
}

function readStep(step: JsonObject): StepFragment {
  const usage = object(step.usage);
  const [inputTokens, outputTokens] = [number(usage.input_tokens), number(usage.output_tokens) ?? 0];
  return {
    kind: among(STEP_KINDS, step.kind) ?? "MODEL",
    text: text(step.text),
    reasoning: text(step.reasoning),
    toolCalls: objects(step.tool_calls).map(readCall),
    call: isObject(step.call) ? readCall(step.call) : null,
    error: problem(step.error),
    model: text(step.model),
    finishReason: among(ENDINGS, step.finish_reason) ?? null,
    usage: inputTokens === null ? null : { inputTokens, outputTokens },
    cost: text(step.cost),
    latencyMs: number(step.latency_ms),
    given: null,
  };
}

function readResult(result: JsonObject, at: number): CellInFullFragment {
  const usage = object(result.usage);
  const [inputTokens, outputTokens] = [number(usage.input_tokens), number(usage.output_tokens) ?? 0];
  const status = among(STATUSES, result.status) ?? "DONE";
  const unfinished = status === "QUEUED" || status === "RUNNING";
  return {
    id: String(at),
    status: unfinished ? "SKIPPED" : status,
    error: unfinished
      ? { code: "UNFINISHED", message: "It had not finished when the board was shared." }
      : problem(result.error),
    stale: result.stale === true,
    reused: false,
    model: text(result.model),
    finishReason: among(ENDINGS, result.finish_reason) ?? null,
    latencyMs: number(result.latency_ms),
    firstTokenMs: null,
    cost: text(result.cost),
    output: text(result.output),
    reasoning: text(result.reasoning),
    context: null,
    steps: objects(result.steps).map(readStep),
    printed: null,
    renderedMessages: null,
    toolCalls: objects(result.tool_calls).map(readCall),
    trials: objects(result.trials).map((trial) => ({
      condition: asText(trial.condition),
      output: text(trial.output),
      latencyMs: number(trial.latency_ms),
      error: problem(trial.error),
    })),
    usage:
      inputTokens === null
        ? null
        : {
            inputTokens,
            outputTokens,
            cachedTokens: 0,
            reasoningTokens: 0,
            estimated: usage.estimated === true,
          },
    scores: objects(result.scores).map(readScore),
  };
}

/** With the figures that people's labels corrected, if there are any. */
function leading(own: JsonObject): JsonObject {
  return { ...own, ...object(own.corrected) };
}

/** By the first scorer, which decides. */
function readSummary(summary: JsonObject, results: JsonObject[]) {
  const [metric = {}] = objects(summary.metrics).map(leading);
  const [versus] = objects(summary.comparisons).map(leading);
  const [cost, done] = [text(summary.cost), number(summary.done)];
  // A snapshot's totals do not have these counts.
  const endedBy = (reason: string) =>
    results.filter(
      (one) => one.column === summary.column && one.finish_reason === reason && one.stale !== true,
    ).length;
  return {
    column: number(summary.column),
    isBaseline: summary.is_baseline === true,
    mean: number(metric.mean),
    metric: {
      unreadable: number(metric.unreadable) ?? 0,
      failures: number(metric.failures) ?? 0,
      mixedJudges: metric.mixed_judges === true,
    },
    failed: number(summary.failed) ?? 0,
    cutOff: endedBy("LENGTH"),
    outOfSteps: endedBy("MAX_STEPS"),
    skipped: number(summary.skipped) ?? 0,
    stopReason: among(Object.keys(STOPS) as StopReason[], summary.stop_reason) ?? null,
    judgeCost: text(summary.judge_cost),
    cost,
    // Snapshots made by version 0.1.0 have only the total.
    costPerAnswer: text(summary.cost_per_answer) ?? (cost && done ? Number(cost) / done : null),
    done,
    meanLatencyMs: number(summary.mean_latency_ms),
    versus: versus && {
      sentence: asText(versus.conclusion ?? versus.sentence),
      decision: among(Object.keys(DECISIONS) as Decision[], versus.decision) ?? "INCONCLUSIVE",
      wins: number(versus.wins),
      losses: number(versus.losses),
      ties: number(versus.ties),
      failuresCouldChange: versus.failures_could_change === true,
      worseParts: objects(versus.worse_parts),
      doubtfulParts: objects(versus.doubtful_parts),
      unseenParts: objects(versus.unseen_parts),
      difference: number(versus.difference),
      low: number(versus.low),
      high: number(versus.high),
    },
  };
}

export function readPayload(sent: unknown) {
  const payload = object(sent);
  const sentResults = objects(payload.results);
  const summaries = objects(payload.summaries).map((one) => readSummary(one, sentResults));
  const [scorer] = objects(payload.scorers);
  const results = new Map<string, CellInFullFragment[]>();
  sentResults.forEach((result, at) => {
    const key = `${asText(result.row)} ${asText(result.column)}`;
    if (!results.get(key)?.push(readResult(result, at))) results.set(key, [readResult(result, at)]);
  });
  return {
    columns: objects(payload.columns).map((column, at) => ({
      ...readColumn(column, at),
      place: at,
      summary: summaries.find((one) => one.column === at),
    })),
    rows: list(payload.rows).map(readRow),
    scorer: scorer && {
      name: asText(scorer.name),
      low: number(scorer.low) ?? 0,
      high: number(scorer.high) ?? 1,
    },
    boardRows: number(object(payload.board).row_count),
    /** One for each repeat. */
    resultsAt: (row: number, column: number) => results.get(`${row} ${column}`) ?? [],
  };
}

export type Sheet = ReturnType<typeof readPayload>;
export type SheetColumn = Sheet["columns"][number];
export type SheetRow = Sheet["rows"][number];
