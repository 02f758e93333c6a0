import type { BoardEstimateFragment } from "../../../api/generated";
import { useStore } from "../../../api/store";
import { count, dollars, plural } from "../../../text/format";
import { Checkbox, NumberField } from "../../../ui/fields";
import { Section } from "../../../ui/Page";
import { Table } from "../../../ui/Table";
import type { Runner } from "../state/Runner";

function Breakdown({ estimate }: { estimate: BoardEstimateFragment }) {
  const { models, judges, target, total, cells, reusableCells } = estimate;
  const parts = Object.entries({ Models: models, Judges: judges, Target: target }).filter(
    ([, { calls }]) => calls,
  );
  return (
    <Section title="Estimate">
      {parts.length > 0 && (
        <Table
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
      </p>
    </Section>
  );
}

export function RunOptions({ runner }: { runner: Runner }) {
  const options = useStore(runner.options);
  const estimate = useStore(runner.estimate);
  const number = (name: "usd" | "tokens" | "repeats" | "margin") => ({
    value: options[name],
    onChange: (value: number | null) => runner.choose({ [name]: value }),
  });
  const flag = (name: "rerun" | "stopWhenDecided") => ({
    value: options[name],
    onChange: (value: boolean) => runner.choose({ [name]: value }),
  });
  return (
    <div className="run-options stack" role="dialog" aria-label="Budget and run options">
      {estimate && !estimate.refusal && <Breakdown estimate={estimate} />}
      <div className="columns">
        <NumberField label="Budget in dollars" placeholder="No limit" min={0} {...number("usd")} />
        <NumberField label="Budget in tokens" placeholder="No limit" min={1} step={1} {...number("tokens")} />
      </div>
      <div className="columns">
        <NumberField
          label="Repeats"
          placeholder="1"
          min={1}
          step={1}
          hint="Answers to each row."
          {...number("repeats")}
        />
        <NumberField
          label="Margin in points"
          placeholder="0"
          min={0}
          max={100}
          hint="A loss that is “not worse”."
          {...number("margin")}
        />
      </div>
      <Checkbox
        label="Stop when decided"
        hint="A column stops once its comparison with A is settled."
        {...flag("stopWhenDecided")}
      />
      <Checkbox
        label="Run afresh"
        hint="Calls the model even where an answer could be reused."
        {...flag("rerun")}
      />
    </div>
  );
}
