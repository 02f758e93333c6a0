import { useState } from "react";
import { useNavigate } from "react-router";
import {
  NewSuiteDocument,
  NewSuiteVersionDocument,
  type SuiteVersionFactsFragment,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { CONFIDENCE_PERCENT, MARGIN_POINTS, TOKEN_BUDGET } from "../../parts/bounds";
import { type ScorerChoice, ScorerChecklist } from "../../parts/ScorerChecklist";
import { NumberField, Select, TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { type RowSource, SourcePicker } from "../datasets/choices";

const inPercent = (share: number) => Number((share * 100).toPrecision(12));

/** Makes a suite, or the next version of `suiteId`, starting from `like`. */
export function VersionDialog({ suiteId, like }: { suiteId?: string; like?: SuiteVersionFactsFragment }) {
  const navigate = useNavigate();
  const freezable = useCan("playground.update");
  const rows = like?.dataset.deleted ? undefined : like?.dataset;
  const [name, setName] = useState("");
  const [source, setSource] = useState<RowSource>({
    datasetId: rows?.datasetId ?? "",
    versionId: rows?.versionId ?? "",
    split: rows?.split ?? "",
  });
  const [checks, setChecks] = useState<ScorerChoice[]>(
    like?.checks.flatMap(({ scorer }) => scorer ?? []) ?? [],
  );
  const [decider, setDecider] = useState(like?.decisionRule.check.scorerId);
  const [margin, setMargin] = useState<number | null>(inPercent(like?.decisionRule.margin ?? 0));
  const [confidence, setConfidence] = useState<number | null>(
    inPercent(like?.decisionRule.confidence ?? 0.95),
  );
  const [tokenBudget, setTokenBudget] = useState(like?.tokenBudget ?? null);
  const scorerId = (checks.find(({ id }) => id === decider) ?? checks[0])?.id ?? "";

  async function create() {
    const fields = {
      datasetVersionId: source.versionId || source.datasetId,
      split: source.split || null,
      checks: checks.map(({ id }) => ({ scorerId: id })),
      decisionRule: {
        scorerId,
        margin: (margin ?? 0) / 100,
        confidence: Number(((confidence ?? 0) / 100).toPrecision(12)),
      },
      tokenBudget,
    };
    const { version } = suiteId
      ? await submit("The version", NewSuiteVersionDocument, { suiteId, ...fields })
      : await submit("The suite", NewSuiteDocument, { name, ...fields });
    if (version?.suite) await navigate(`/suites/${version.suite.id}?version=${version.id}`);
  }

  return (
    <EditDialog
      wide
      title={suiteId ? "New version" : "New suite"}
      description="A version freezes its rows, its checks and how it decides. It starts as a draft."
      submit="Create"
      disabled={!source.datasetId || !checks.length || (!source.versionId && !freezable)}
      onSubmit={create}
    >
      {!suiteId && <TextField label="Name" required value={name} onChange={setName} />}
      {like?.dataset.deleted && (
        <Notice tone="warn">{`The dataset “${like.dataset.name}” has been deleted. Choose another.`}</Notice>
      )}
      <SourcePicker value={source} onChange={setSource} />
      {source.datasetId && !source.versionId && (
        <p className="note">
          {freezable
            ? "The current rows will be saved as a new version of the dataset."
            : "Choose a saved version. Saving one needs the permission playground.update."}
        </p>
      )}
      <Section title="Checks">
        {like?.checks.map(
          ({ scorerId, name, scorer }) =>
            !scorer && (
              <Notice
                key={scorerId}
                tone="warn"
              >{`The scorer “${name}” has been deleted, so this version will lack its check.`}</Notice>
            ),
        )}
        <ScorerChecklist value={checks} onChange={setChecks} />
      </Section>
      <div className="columns">
        <Select
          label="Deciding check"
          disabled={checks.length < 2}
          options={checks.map(({ id, name }) => ({ value: id, label: name }))}
          value={scorerId}
          onChange={setDecider}
        />
        <NumberField
          label="Margin, in points"
          hint="A loss this small is “not worse”."
          {...MARGIN_POINTS}
          value={margin}
          onChange={setMargin}
        />
        <NumberField
          label="Confidence, in %"
          required
          {...CONFIDENCE_PERCENT}
          value={confidence}
          onChange={setConfidence}
        />
        <NumberField
          label="Token budget"
          placeholder="Set for each run"
          {...TOKEN_BUDGET}
          value={tokenBudget}
          onChange={setTokenBudget}
        />
      </div>
    </EditDialog>
  );
}
