/** The dialogs that start a rule's paid work. */

import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { GenerateRuleCasesDocument, type RuleFactsFragment, RunRuleTestsDocument } from "../../api/generated";
import { Letter } from "../../parts/Letter";
import { type ModelChoice, ModelPicker } from "../../parts/ModelPicker";
import { Button } from "../../ui/Button";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, NumberField } from "../../ui/fields";
import { modelInput } from "./terms";

const USUAL_CASES = 6;

const budgetOf = (usd: number | null) => (usd === null ? null : { usd: String(usd) });

function BudgetField(field: { value: number | null; onChange: (value: number | null) => void }) {
  return <NumberField label="Budget, in dollars" placeholder="No cap" min={0} {...field} />;
}

export function GenerateDialog({
  rule,
  onStarted,
}: {
  rule: RuleFactsFragment;
  onStarted: (runId?: string) => void;
}) {
  const [count, setCount] = useState<number | null>(USUAL_CASES);
  const [usd, setUsd] = useState<number | null>(null);
  const [writer, setWriter] = useState<ModelChoice | null>(null);

  async function start() {
    const { run } = await mutate(GenerateRuleCasesDocument, {
      input: {
        ruleId: rule.id,
        count: count ?? USUAL_CASES,
        writer: writer && (await modelInput(writer)),
        budget: budgetOf(usd),
      },
    });
    onStarted(run?.id);
  }

  return (
    <FormDialog
      title="Generate test cases"
      description="A model writes samples, about half of which break the rule. They count once you accept them."
      submit="Generate"
      onSubmit={start}
    >
      <div className="columns">
        <NumberField label="How many" required min={1} step={1} value={count} onChange={setCount} />
        <BudgetField value={usd} onChange={setUsd} />
      </div>
      <Checkbox
        label="Choose the writer"
        hint="Otherwise a Gemini provider writes them if there is one, or else the rule's judge."
        value={writer !== null}
        onChange={(on) => setWriter(on ? { providerId: rule.providerId, model: rule.model } : null)}
      />
      {writer && <ModelPicker value={writer} onChange={setWriter} />}
    </FormDialog>
  );
}

export function TestDialog({ rule, onStarted }: { rule: RuleFactsFragment; onStarted: () => void }) {
  const [usd, setUsd] = useState<number | null>(null);

  async function start() {
    await mutate(RunRuleTestsDocument, { input: { ruleIds: [rule.id], budget: budgetOf(usd) } });
    onStarted();
  }

  return (
    <FormDialog
      title="Run tests"
      description="The rule's judge gives its verdict on every test case."
      submit="Run"
      onSubmit={start}
    >
      <BudgetField value={usd} onChange={setUsd} />
    </FormDialog>
  );
}

export function CompareDialog({ rule, onStarted }: { rule: RuleFactsFragment; onStarted: () => void }) {
  const another: ModelChoice = { providerId: rule.providerId, model: null };
  const [judges, setJudges] = useState([{ ...another, model: rule.model }, another]);
  const [repeats, setRepeats] = useState<number | null>(1);
  const [usd, setUsd] = useState<number | null>(null);
  const [onlyReviewed, setOnlyReviewed] = useState(false);

  async function start() {
    await mutate(RunRuleTestsDocument, {
      input: {
        ruleIds: [rule.id],
        judges: await Promise.all(judges.map(modelInput)),
        repeats: repeats ?? 1,
        budget: budgetOf(usd),
        onlyReviewed,
      },
    });
    onStarted();
  }

  return (
    <FormDialog
      title="Compare judges"
      description="Each model judges every test case."
      submit="Compare"
      onSubmit={start}
    >
      {judges.map((judge, at) => {
        const letter = String.fromCharCode("A".charCodeAt(0) + at);
        return (
          <div key={at} className="block row" role="group" aria-label={`Judge ${letter}`}>
            <Letter letter={letter} />
            <div className="grow">
              <ModelPicker value={judge} onChange={(changed) => setJudges(judges.with(at, changed))} />
            </div>
            {judges.length > 2 && (
              <Button
                variant="quiet"
                small
                icon={Trash2}
                label={`Remove judge ${letter}`}
                onClick={() => setJudges(judges.toSpliced(at, 1))}
              />
            )}
          </div>
        );
      })}
      <div className="row">
        <Button small icon={Plus} onClick={() => setJudges([...judges, another])}>
          Add a judge
        </Button>
      </div>
      <div className="columns">
        <NumberField label="Repeats" min={1} step={1} value={repeats} onChange={setRepeats} />
        <BudgetField value={usd} onChange={setUsd} />
      </div>
      {rule.unreviewedCount > 0 && (
        <Checkbox
          label="Leave out the cases that are not accepted yet"
          value={onlyReviewed}
          onChange={setOnlyReviewed}
        />
      )}
    </FormDialog>
  );
}
