import { useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "../api/errors";
import type { EstimateFragment } from "../api/generated";
import { count, dollars, plural } from "../text/format";
import { Notice } from "../ui/Notice";
import { Section } from "../ui/Page";
import { Table } from "../ui/Table";

const REST_MS = 300;

interface Budget {
  usd: number | null;
  tokens?: number | null;
}

function budgetWarning({ total, reservedPerRow }: EstimateFragment, { usd, tokens }: Budget) {
  if (usd && usd < Number(reservedPerRow))
    return `This budget is too small: a row first reserves its worst case, which is up to ${dollars(reservedPerRow)}.`;
  if ((usd && usd < Number(total.likelyCost)) || (tokens && tokens < total.likelyTokens))
    return "This budget is likely to stop the run early.";
}

/** What a run would cost, and whether the budget covers that. */
export function Estimate({ estimate, ...budget }: { estimate: EstimateFragment } & Budget) {
  const { models, judges, target, functions, total, cells, reusableCells, reservedPerRow } = estimate;
  const parts = Object.entries({
    Models: models,
    Judges: judges,
    Target: target,
    Functions: functions,
  }).filter(([, { calls }]) => calls);
  const warning = budgetWarning(estimate, budget);
  return (
    <Section title="Estimate">
      {parts.length > 0 && (
        <Table
          narrow
          label="Estimate"
          items={parts.length > 1 ? [...parts, ["Total", total] as const] : parts}
          keyOf={([name]) => name}
          columns={[
            { header: "Part", cell: ([name]) => name },
            { header: "Calls", kind: "number", cell: ([, part]) => count(part.calls) },
            { header: "Tokens", kind: "number", cell: ([, part]) => count(part.likelyTokens) },
            { header: "Likely", kind: "number", cell: ([, part]) => dollars(part.likelyCost) },
            { header: "At most", kind: "number", cell: ([, part]) => dollars(part.worstCost) },
          ]}
        />
      )}
      <p className="note">
        {plural(cells, "cell")}
        {reusableCells > 0 && `, of which ${count(reusableCells)} would be reused at no cost`}.
        {total.unpricedCalls > 0 &&
          ` The amounts leave out ${plural(total.unpricedCalls, "call")} with no known price.`}
        {Number(reservedPerRow) > 0 &&
          ` A row reserves up to ${dollars(reservedPerRow)} before it starts, so a budget can stop the run with that much left.`}
      </p>
      {estimate.note && <p className="note">{estimate.note}</p>}
      {warning && <Notice tone="warn">{warning}</Notice>}
    </Section>
  );
}

interface Props extends Budget {
  /** The estimate is read again when this changes as JSON. */
  about: unknown;
  read: () => Promise<{ estimate: EstimateFragment }>;
}

/** The estimate of a form that is being filled in. */
export function FormEstimate({ about, read, ...budget }: Props) {
  const asked = JSON.stringify(about);
  const [answer, setAnswer] = useState<{ to: string; estimate?: EstimateFragment; failure?: string }>();
  const readLatest = useEffectEvent(read);

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      readLatest().then(
        ({ estimate }) => wanted && setAnswer({ to: asked, estimate, failure: estimate.refusal?.message }),
        (error: unknown) => wanted && setAnswer({ to: asked, failure: messageOf(error) }),
      );
    }, REST_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  // The last estimate stays while the next is read, so that the form does not jump.
  return (
    <div className="stack tight" aria-busy={answer?.to !== asked}>
      {answer?.failure !== undefined ? (
        <Notice tone="warn">{`There is no estimate yet. ${answer.failure}`}</Notice>
      ) : answer?.estimate ? (
        <Estimate estimate={answer.estimate} {...budget} />
      ) : (
        <p className="note">Estimating the cost…</p>
      )}
    </div>
  );
}
