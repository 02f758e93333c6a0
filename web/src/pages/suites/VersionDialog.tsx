import { useState } from "react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import {
  NewSuiteDocument,
  NewSuiteVersionDocument,
  SaveDatasetVersionDocument,
  ScorerChoicesDocument,
  type SuiteVersionFactsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, NumberField, Select, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Page";
import { type RowSource, SourcePicker } from "../datasets/choices";

const inPercent = (share: number) => Number((share * 100).toPrecision(12));

/** Makes a suite, or the next version of `suiteId`, starting from `like`. */
export function VersionDialog({ suiteId, like }: { suiteId?: string; like?: SuiteVersionFactsFragment }) {
  const navigate = useNavigate();
  const choices = useData(ScorerChoicesDocument, {});
  const [name, setName] = useState("");
  const [source, setSource] = useState<RowSource>({
    datasetId: like?.dataset.datasetId ?? "",
    versionId: like?.dataset.versionId ?? "",
    split: like?.dataset.split ?? "",
  });
  const [ticked, setTicked] = useState(like?.checks.map(({ scorerId }) => scorerId) ?? []);
  const [decider, setDecider] = useState(like?.decisionRule.check.scorerId);
  const [margin, setMargin] = useState<number | null>(inPercent(like?.decisionRule.margin ?? 0));
  const [confidence, setConfidence] = useState<number | null>(
    inPercent(like?.decisionRule.confidence ?? 0.95),
  );
  const [tokenBudget, setTokenBudget] = useState(like?.tokenBudget ?? null);
  const checks = ticked.flatMap((id) => choices.data?.scorers.nodes.find((one) => one.id === id) ?? []);
  const scorerId = (checks.find(({ id }) => id === decider) ?? checks[0])?.id ?? "";

  async function frozenRows(): Promise<string> {
    if (source.versionId) return source.versionId;
    const { version } = await mutate(SaveDatasetVersionDocument, { input: { datasetId: source.datasetId } });
    const versionId = version?.id ?? "";
    setSource({ ...source, versionId });
    return versionId;
  }

  async function create() {
    const fields = {
      datasetVersionId: await frozenRows(),
      split: source.split || null,
      checks: checks.map(({ id }) => ({ scorerId: id })),
      decisionRule: { scorerId, margin: (margin ?? 0) / 100, confidence: (confidence ?? 0) / 100 },
      tokenBudget,
    };
    const { version } = suiteId
      ? await mutate(NewSuiteVersionDocument, { input: { suiteId, ...fields } })
      : await mutate(NewSuiteDocument, { input: { name, ...fields } });
    if (version?.suite) await navigate(`/suites/${version.suite.id}?version=${version.id}`);
  }

  return (
    <FormDialog
      wide
      title={suiteId ? "New version" : "New suite"}
      description="A version freezes its rows, its checks and how it decides. It starts as a draft."
      submit="Create"
      disabled={!source.datasetId || !checks.length}
      onSubmit={create}
    >
      {!suiteId && <TextField label="Name" required value={name} onChange={setName} />}
      <SourcePicker value={source} onChange={setSource} />
      {source.datasetId && !source.versionId && (
        <p className="note">The current rows will be saved as a new version of the dataset.</p>
      )}
      <Section title="Checks">
        <Loaded from={choices}>
          {({ scorers: { nodes } }) => (
            <div className="header-mapping">
              {!nodes.length && (
                <p className="muted">There is no scorer yet. Make one under Scorers on a board.</p>
              )}
              {nodes.map(({ id, name, version, usable }) => (
                <Checkbox
                  key={id}
                  label={`${name} (v${version})`}
                  disabled={!usable && !ticked.includes(id)}
                  value={ticked.includes(id)}
                  onChange={(on) => setTicked(on ? [...ticked, id] : ticked.filter((one) => one !== id))}
                />
              ))}
            </div>
          )}
        </Loaded>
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
          min={0}
          max={100}
          value={margin}
          onChange={setMargin}
        />
        <NumberField
          label="Confidence, in %"
          required
          min={50}
          max={100}
          value={confidence}
          onChange={setConfidence}
        />
        <NumberField
          label="Token budget"
          placeholder="Set for each run"
          min={1}
          step={1}
          value={tokenBudget}
          onChange={setTokenBudget}
        />
      </div>
    </FormDialog>
  );
}
