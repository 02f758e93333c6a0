import { Beaker, Columns3, Pencil, Play, Plus, Sparkles } from "lucide-react";
import { useState } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { mutate } from "../../api/client";
import {
  DeleteRuleDocument,
  EditRuleDocument,
  RuleInFullDocument,
  type RuleInFullQuery,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { hasEnded } from "../../parts/frames";
import { useLiveRun } from "../../parts/liveRun";
import { RecordMenu } from "../../parts/RecordMenu";
import { RunStatus } from "../../parts/RunStatus";
import { NotFound } from "../../shell/ErrorPages";
import { count, plural, words } from "../../text/format";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { CaseDialog } from "./CaseDialog";
import { CaseGeneration } from "./CaseGeneration";
import { Cases } from "./Cases";
import { CompareDialog, GenerateDialog, TestDialog } from "./jobs";
import { Judges } from "./Judges";
import { Right, Share } from "./record";
import { RuleDialog } from "./RuleDialog";
import { SANDBOX_NEEDS } from "./needs";

type Rule = NonNullable<RuleInFullQuery["rule"]>;

function StatementCard({ rule: { statement, accuracy, staleCount, errorCount } }: { rule: Rule }) {
  return (
    <section className="card stack" aria-label="Statement and track record">
      <p className="rule-statement text" dir="auto" tabIndex={0}>
        {statement}
      </p>
      {accuracy?.passRate != null && (
        <dl className="rule-record">
          {Object.entries({
            "The judge is right": <Right record={accuracy} />,
            "Violations caught": <Share share={accuracy.violationsCaught} tone="good" />,
            "False alarms": <Share share={accuracy.falseAlarms} tone="bad" />,
          }).map(([name, figure]) => (
            <div key={name}>
              <dt className="note">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      {errorCount > 0 && (
        <Notice tone="warn">
          {`The last test gave no verdict on ${plural(errorCount, "case")}. Earlier verdicts are kept.`}
        </Notice>
      )}
      {staleCount > 0 && (
        <p className="note">{plural(staleCount, "stale result")} left out. Run the tests again.</p>
      )}
    </section>
  );
}

function consequenceOfDeleting({ scorers }: Rule): string {
  const named = scorers.map(
    ({ name, boardCount }) => `“${name}”, on ${boardCount ? plural(boardCount, "board") : "no board"}`,
  );
  if (!named.length) return "Its test cases go with it.";
  return `Its test cases go with it, and so ${named.length > 1 ? "do its scorers" : "does its scorer"} ${named.join("; ")}.`;
}

function Shown({ rule }: { rule: Rule }) {
  const { id, name, cases, tests, comparisons, writing } = rule;
  const [search, setSearch] = useSearchParams();
  const triable = useCan(SANDBOX_NEEDS);
  const [startedJob, setStartedJob] = useState<{ runId?: string; asked: number }>();
  const view = search.get("view") === "judges" ? "judges" : "cases";
  const show = (chosen: typeof view) => setSearch(chosen === "judges" ? { view: chosen } : {});
  const [run] = tests.nodes;
  const [job] = writing.nodes;
  const live = useLiveRun(run);
  const [comparison] = comparisons.nodes;
  const judgeDeleted = rule.providerId !== null && !rule.provider;
  const idle = cases.totalCount > 0 && (!run || hasEnded(run));

  const adding = (
    <>
      <Button icon={Plus} needs="playground.create" onClick={() => openDialog(<CaseDialog ruleId={id} />)}>
        Add a case
      </Button>
      <Button
        icon={Sparkles}
        needs={["playground.create", "playground.update"]}
        disabled={job && !hasEnded(job)}
        onClick={() => openDialog(<GenerateDialog rule={rule} onStarted={setStartedJob} />)}
      >
        Generate cases
      </Button>
    </>
  );
  const compare = (
    <Button
      icon={Columns3}
      needs={["playground.update", "playground.list"]}
      disabled={!idle}
      onClick={() => openDialog(<CompareDialog rule={rule} onStarted={() => show("judges")} />)}
    >
      Compare judges
    </Button>
  );
  const actions = (
    <>
      <RecordMenu
        name={name}
        rename={(name, send) => send(EditRuleDocument, { id, name })}
        remove={() => mutate(DeleteRuleDocument, { id, withScorers: rule.scorers.length > 0 })}
        consequence={consequenceOfDeleting(rule)}
        list="/rules"
      />
      <Button icon={Pencil} needs="playground.update" onClick={() => openDialog(<RuleDialog rule={rule} />)}>
        Edit
      </Button>
      {triable && (
        <Link className="button plain" to={`/rules/sandbox?rule=${id}`}>
          <Beaker aria-hidden /> Try a sample
        </Link>
      )}
      <Button
        variant="primary"
        icon={Play}
        needs="playground.update"
        disabled={!idle || judgeDeleted}
        onClick={() => openDialog(<TestDialog rule={rule} onStarted={() => show("cases")} />)}
      >
        Run tests
      </Button>
    </>
  );
  const provider = rule.provider?.name ?? (rule.providerId ? "a deleted provider" : "the default provider");
  const description = `${words(rule.modality)} · ${words(rule.severity)} severity · Judged by ${rule.model ?? "the default model"} of ${provider}`;
  const views = [
    { value: "cases", label: `Test cases (${count(cases.totalCount)})` },
    { value: "judges", label: "Judges side by side" },
  ] as const;

  return (
    <Page title={name} {...{ description, actions }}>
      {rule.fromFile && (
        <Notice>
          This rule comes from a file. The next `proofboard rules` command undoes edits made here.
        </Notice>
      )}
      {judgeDeleted && (
        <Notice tone="warn">
          The provider of this rule’s judge has been deleted. Nothing is tested or scored by the rule until
          you edit it and choose another.
        </Notice>
      )}
      <StatementCard rule={rule} />
      <div className="stack">
        <div className="row wrap">
          <Segmented label="View" options={views} value={view} onChange={show} />
          <span className="grow" />
          {view === "cases" ? cases.totalCount > 0 && adding : comparison && compare}
        </div>
        {run && <RunStatus run={live?.run ?? run} doing="Testing" />}
        {job && (
          <CaseGeneration job={job} asked={job.id === startedJob?.runId ? startedJob.asked : undefined} />
        )}
        {view === "cases" ? (
          <Cases {...{ rule, adding }} live={run?.id === comparison?.id ? undefined : live} />
        ) : comparison ? (
          <Judges key={comparison.id} run={comparison} live={live} />
        ) : (
          <EmptyState icon={Columns3} title="No comparison yet" actions={compare}>
            {cases.totalCount ? "Put" : "Add some test cases, then put"} several models through the same
            cases, to find the cheapest judge that is right.
          </EmptyState>
        )}
      </div>
    </Page>
  );
}

export function RulePage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(RuleInFullDocument, { id })}>
      {({ rule }) => (rule ? <Shown key={id} rule={rule} /> : <NotFound what="rule" />)}
    </Loaded>
  );
}
