/** A suite version keeps its rows and checks when what they came from is deleted. This says what is gone. */

import type { SuiteVersionFactsFragment } from "../../api/generated";
import type { ButtonProps } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { OpenSample } from "../datasets/sampling";

interface Props {
  version: SuiteVersionFactsFragment;
}

export function Remains({ version: { dataset, checks } }: Props) {
  const sentences = [
    dataset.deleted &&
      `The dataset “${dataset.name}” has been deleted. This version keeps its copy of the rows.`,
    ...checks.flatMap(({ name, scorer, serviceDeleted }) => [
      !scorer && `The scorer “${name}” has been deleted. This version keeps its copy of the check.`,
      serviceDeleted &&
        `The provider or endpoint that “${name}” called has been deleted. If the check used the default provider, the present default is called. Otherwise it runs only where another has taken the name that it gives.`,
    ]),
  ].filter((sentence) => sentence !== false);
  return sentences.map((sentence) => (
    <Notice key={sentence} tone="warn">
      {sentence}
    </Notice>
  ));
}

export function OpenSuiteSample({ name, version, ...button }: Props & ButtonProps & { name: string }) {
  const { dataset, checks } = version;
  const lacking = checks
    .filter(({ scorer }) => !scorer?.usable)
    .map(({ name, scorer }) => `“${name}”, which ${scorer ? "this role may not use" : "has been deleted"}`);
  return (
    <OpenSample
      {...button}
      disabled={dataset.deleted}
      title={dataset.deleted ? `The dataset “${dataset.name}” has been deleted.` : undefined}
      opening={{
        name,
        source: { datasetId: dataset.datasetId, versionId: dataset.versionId, split: dataset.split ?? "" },
        scorerIds: checks.flatMap(({ scorer }) => (scorer?.usable ? scorer.id : [])),
        warning: lacking.length ? `The board will lack the scorer ${lacking.join(", and ")}.` : undefined,
      }}
    />
  );
}
