/** Choosing a dataset, a version of it and a split. */

import { useId } from "react";
import { Link } from "react-router";
import {
  DatasetInFullDocument,
  DatasetListDocument,
  type DatasetVersionFactsFragment,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { count, plural } from "../../text/format";
import { type Option, Select, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";

type Splits = readonly { name: string; rowCount: number }[];

/** An empty `versionId` stands for the current rows, and an empty `split` for all of them. */
export interface RowSource {
  datasetId: string;
  versionId: string;
  split: string;
}

export const useDatasets = () => useData(DatasetListDocument, { first: 200 });

export function splitOptions(splits: Splits): Option<string>[] {
  return [
    { value: "", label: "All splits" },
    ...splits.map(({ name, rowCount }) => ({ value: name, label: `${name} (${count(rowCount)})` })),
  ];
}

export function versionOptions(versions: readonly DatasetVersionFactsFragment[]): Option<string>[] {
  return [
    { value: "", label: "Current rows" },
    ...versions.map(({ id, number, note }) => ({
      value: id,
      label: `Version ${number}${note ? `: ${note}` : ""}`,
    })),
  ];
}

interface SplitProps {
  splits: Splits;
  value: string;
  hint?: string;
  onChange: (value: string) => void;
}

export function SplitField({
  splits,
  hint = "Such as `train` or `holdout`. It may stay empty.",
  ...field
}: SplitProps) {
  const id = useId();
  return (
    <>
      <TextField label="Split" list={id} hint={hint} {...field} />
      <datalist id={id}>
        {splits.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

export function SourcePicker({
  value,
  onChange,
}: {
  value: RowSource;
  onChange: (value: RowSource) => void;
}) {
  const { datasetId, versionId, split } = value;
  const dataset = useData(DatasetInFullDocument, datasetId ? { id: datasetId } : null).data?.dataset;
  const versions = dataset?.versions.nodes ?? [];
  const splits = (versions.find(({ id }) => id === versionId) ?? dataset)?.splits ?? [];
  return (
    <Loaded from={useDatasets()}>
      {({ list: { nodes } }) =>
        nodes.length ? (
          <>
            <Select
              label="Dataset"
              required
              autoFocus
              options={[
                { value: "", label: "Choose a dataset", disabled: true },
                ...nodes.map(({ id, name, rowCount }) => ({
                  value: id,
                  label: `${name} (${plural(rowCount, "row")})`,
                })),
              ]}
              value={datasetId}
              onChange={(id) => onChange({ datasetId: id, versionId: "", split: "" })}
            />
            <div className="columns">
              <Select
                label="Version"
                disabled={!versions.length}
                options={versionOptions(versions)}
                value={versionId}
                onChange={(id) => onChange({ datasetId, versionId: id, split: "" })}
              />
              <Select
                label="Split"
                disabled={!splits.length}
                options={splitOptions(splits)}
                value={split}
                onChange={(name) => onChange({ ...value, split: name })}
              />
            </div>
          </>
        ) : (
          <Notice>
            There is no dataset yet. Import one under <Link to="/datasets">Datasets</Link>.
          </Notice>
        )
      }
    </Loaded>
  );
}
