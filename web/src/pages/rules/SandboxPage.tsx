import "./rules.css";
import { Gavel, Plus, Save } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "react-router";
import { mutate } from "../../api/client";
import { messageOf } from "../../api/errors";
import {
  EvaluateRuleDocument,
  type RuleEvaluationFragment,
  type RuleFactsFragment,
  RuleInFullDocument,
  type RuleInputType,
} from "../../api/generated";
import { Store, useStore } from "../../api/store";
import { useData } from "../../api/useData";
import { pick } from "../../edits/Draft";
import { NotFound } from "../../shell/ErrorPages";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { TextArea } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { toast } from "../../ui/toasts";
import { CaseDialog } from "./CaseDialog";
import { Evaluation } from "./Evaluation";
import { RuleDialog, RuleFields, type RuleText, textOf, type Typed } from "./RuleDialog";
import { factsOf } from "./sample";
import { INPUT_TYPES, modelInput, SAMPLE_HINTS } from "./terms";

interface Outcome {
  /** All that was asked, to tell when the form has moved on. */
  asked: string;
  sampleInput: string;
  inputType: RuleInputType;
  evaluation?: RuleEvaluationFragment | null;
  failure?: string;
}

interface Trial {
  /** What was typed over each rule, by its id. The empty id stands for no rule. */
  texts: Record<string, Typed | undefined>;
  inputType: RuleInputType;
  sampleInput: string;
  outcome?: Outcome;
}

/** Outlives the page, so that saving the rule or looking at it loses neither the sample nor the verdict. */
const trial = new Store<Trial>({ texts: {}, inputType: "CODE", sampleInput: "" });
const change = (changes: Partial<Trial>) => trial.set({ ...trial.get(), ...changes });

function Sandbox({ rule }: { rule?: RuleFactsFragment }) {
  const { texts, inputType, sampleInput, outcome } = useStore(trial);
  const [, setSearch] = useSearchParams();
  const [busy, setBusy] = useState(false);
  const typed = texts[rule?.id ?? ""];
  const text = { ...textOf(rule), ...typed?.changes };
  const setTyped = (typed?: Typed) => change({ texts: { ...texts, [rule?.id ?? ""]: typed } });
  const edit = (changes: Partial<RuleText>) =>
    setTyped({
      seen: { ...pick(text, Object.keys(changes) as (keyof RuleText)[]), ...typed?.seen },
      changes: { ...typed?.changes, ...changes },
    });
  const setOutcome = (outcome: Outcome) => change({ outcome });
  const asked = JSON.stringify([text, inputType, sampleInput]);

  async function judge() {
    const { providerId, model, ...statement } = text;
    const sample = inputType === "CODE" ? { sampleCode: sampleInput } : { sampleFacts: factsOf(sampleInput) };
    setBusy(true);
    try {
      const { evaluation } = await mutate(EvaluateRuleDocument, {
        input: { ...statement, ...sample, judge: await modelInput({ providerId, model }) },
      });
      setOutcome({ asked, sampleInput, inputType, evaluation });
    } catch (error) {
      setOutcome({ asked, sampleInput, inputType, failure: messageOf(error) });
    }
    setBusy(false);
  }

  function saved(id: string) {
    setTyped(undefined);
    setSearch({ rule: id }, { replace: true });
    toast("Saved the rule.");
  }

  const keep = rule && outcome?.evaluation && (
    <Button
      small
      icon={Plus}
      needs="playground.create"
      onClick={() => {
        const expectedVerdict = outcome.evaluation?.verdict === "ALLOW" ? "ALLOW" : "DENY";
        const { sampleInput, inputType } = outcome;
        openDialog(<CaseDialog ruleId={rule.id} testCase={{ sampleInput, inputType, expectedVerdict }} />);
      }}
    >
      Keep as a test case
    </Button>
  );
  const save = (
    <Button
      icon={Save}
      needs={rule ? "playground.update" : "playground.create"}
      disabled={!text.statement.trim()}
      onClick={() => openDialog(<RuleDialog rule={rule} typed={typed} onSaved={saved} />)}
    >
      {rule ? "Save to the rule" : "Save as a rule"}
    </Button>
  );
  const description = (
    <>
      Try {rule ? <Link to={`/rules/${rule.id}`}>{rule.name}</Link> : "a rule"} on one sample. Only the amount
      spent is stored.
    </>
  );

  return (
    <Page title="Sandbox" description={description} actions={save}>
      <div className="sandbox">
        <form
          className="card stack"
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) void judge();
          }}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === "Enter" && (ctrlKey || metaKey))
              currentTarget.querySelector<HTMLElement>("[type=submit]")?.click();
          }}
        >
          <RuleFields value={text} edit={edit} />
          <TextArea
            label="Sample"
            required
            rows={9}
            className="mono"
            spellCheck={false}
            hint={SAMPLE_HINTS[inputType]}
            value={sampleInput}
            onChange={(sampleInput) => change({ sampleInput })}
          />
          <div className="row wrap">
            <Segmented
              label="The sample is"
              options={INPUT_TYPES}
              value={inputType}
              onChange={(inputType) => change({ inputType })}
            />
            <span className="grow" />
            <Button
              type="submit"
              variant="primary"
              icon={Gavel}
              needs="playground.update"
              title="Ctrl+Enter"
              busy={busy}
            >
              Judge
            </Button>
          </div>
        </form>
        <section className="card stack" aria-label="Verdict" aria-live="polite">
          {!outcome && (
            <EmptyState icon={Gavel} title="No verdict yet">
              Write a statement, paste a sample and press Judge. In code, the lines at fault are marked.
            </EmptyState>
          )}
          {outcome?.failure && <Notice tone="bad">{outcome.failure}</Notice>}
          {outcome?.evaluation && (
            <>
              {outcome.asked !== asked && <Notice>This verdict is from before your edits.</Notice>}
              <Evaluation evaluation={outcome.evaluation} code={outcome.sampleInput} actions={keep} />
            </>
          )}
        </section>
      </div>
    </Page>
  );
}

export function SandboxPage() {
  const id = useSearchParams()[0].get("rule");
  const found = useData(RuleInFullDocument, id ? { id } : null, { fresh: true });
  if (!id) return <Sandbox />;
  return (
    <Loaded from={found}>{({ rule }) => (rule ? <Sandbox rule={rule} /> : <NotFound what="rule" />)}</Loaded>
  );
}
