/** The dialogs that start a rule's paid work. */

import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { mutate, query } from "../../api/client";
import {
  GenerateRuleCasesDocument,
  GenerationEstimateDocument,
  type RuleFactsFragment,
  RuleTestsEstimateDocument,
  RunRuleTestsDocument,
} from "../../api/generated";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { REPEATS } from "../../parts/bounds";
import { BudgetField, budgetOf } from "../../parts/BudgetField";
import { FormEstimate } from "../../parts/Estimate";
import { Letter } from "../../parts/Letter";
import { type ModelChoice, ModelPicker } from "../../parts/ModelPicker";
import { Button } from "../../ui/Button";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, NumberField } from "../../ui/fields";
import { modelInput } from "./terms";

const USUAL_CASES = 6;

export function GenerateDialog({
  rule,
  onStarted,
}: {
  rule: RuleFactsFragment;
  onStarted: (job: { runId?: string; asked: number }) => void;
}) {
  const [count, setCount] = useState<number | null>(USUAL_CASES);
  const [usd, setUsd] = useState<number | null>(null);
  const [writer, setWriter] = useState<ModelChoice | null>(null);
  const work = async () => ({
    ruleId: rule.id,
    count: count ?? USUAL_CASES,
    writer: writer && (await modelInput(writer)),
  });

  async function start() {
    const input = { ...(await work()), budget: budgetOf(usd) };
    const { run } = await mutate(GenerateRuleCasesDocument, { input });
    onStarted({ runId: run?.id, asked: input.count });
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
      <FormEstimate
        about={[count, writer]}
        read={async () => query(GenerationEstimateDocument, { input: await work() })}
        usd={usd}
      />
    </FormDialog>
  );
}

export function TestDialog({ rule, onStarted }: { rule: RuleFactsFragment; onStarted: () => void }) {
  const [usd, setUsd] = useState<number | null>(null);

  async function start() {
    await submit("The test run", RunRuleTestsDocument, { ruleIds: [rule.id], budget: budgetOf(usd) });
    onStarted();
  }

  return (
    <EditDialog
      title="Run tests"
      description="The rule's judge gives its verdict on every test case."
      submit="Run"
      onSubmit={start}
    >
      <BudgetField value={usd} onChange={setUsd} />
      <FormEstimate
        about={rule.id}
        read={() => query(RuleTestsEstimateDocument, { input: { ruleIds: [rule.id] } })}
        usd={usd}
      />
    </EditDialog>
  );
}

export function CompareDialog({ rule, onStarted }: { rule: RuleFactsFragment; onStarted: () => void }) {
  const another: ModelChoice = { providerId: rule.providerId, model: null };
  const [judges, setJudges] = useState([{ ...another, model: rule.model }, another]);
  const [repeats, setRepeats] = useState<number | null>(1);
  const [usd, setUsd] = useState<number | null>(null);
  const [onlyReviewed, setOnlyReviewed] = useState(false);
  const work = async () => ({
    ruleIds: [rule.id],
    judges: await Promise.all(judges.map(modelInput)),
    repeats: repeats ?? 1,
    onlyReviewed,
  });

  async function start() {
    await submit("The comparison", RunRuleTestsDocument, { ...(await work()), budget: budgetOf(usd) });
    onStarted();
  }

  return (
    <EditDialog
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
        <NumberField label="Repeats" {...REPEATS} value={repeats} onChange={setRepeats} />
        <BudgetField value={usd} onChange={setUsd} />
      </div>
      {rule.unreviewedCount > 0 && (
        <Checkbox
          label="Leave out the cases that are not accepted yet"
          value={onlyReviewed}
          onChange={setOnlyReviewed}
        />
      )}
      <FormEstimate
        about={[judges, repeats, onlyReviewed]}
        read={async () => query(RuleTestsEstimateDocument, { input: await work() })}
        usd={usd}
      />
    </EditDialog>
  );
}
