/** Choosing a dataset, a version of it and a split. */

import { useId } from "react";
import { Link } from "react-router";
import {
  DatasetInFullDocument,
  DatasetListDocument,
  DatasetVersionInFullDocument,
  DatasetVersionsDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { useSearch } from "../../parts/useSearch";
import { count, plural } from "../../text/format";
import { type Option, TextField } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Picker } from "../../ui/Picker";

type Splits = readonly { name: string; rowCount: number }[];

/** An empty `versionId` stands for the current rows, and an empty `split` for all of them. */
export interface RowSource {
  datasetId: string;
  versionId: string;
  split: string;
}

export const useDataset = (id: string) => useData(DatasetInFullDocument, id ? { id } : null).data?.dataset;
export const useVersion = (id: string) => useData(DatasetVersionInFullDocument, id ? { id } : null);

export function splitOptions(splits: Splits): Option<string>[] {
  return [
    { value: "", label: "All splits" },
    ...splits.map(({ name, rowCount }) => ({ value: name, label: `${name} (${count(rowCount)})` })),
  ];
}

interface ChoiceProps {
  value: string;
  onChange: (id: string) => void;
}

const versionLabel = ({ number, note }: { number: number; note: string | null }) =>
  `Version ${number}${note ? `: ${note}` : ""}`;

export function VersionPicker({
  datasetId,
  ...picker
}: ChoiceProps & { datasetId: string; label: string; bare?: boolean }) {
  const search = useSearch(
    DatasetVersionsDocument,
    datasetId ? { id: datasetId } : null,
    ({ dataset }) => dataset?.versions,
  );
  const chosen = useVersion(picker.value).data?.datasetVersion;
  return (
    <Picker
      {...picker}
      disabled={!search.long && !search.items.length}
      search={search}
      fixed={[{ value: "", label: "Current rows" }]}
      options={search.items.map((version) => ({ value: version.id, label: versionLabel(version) }))}
      valueLabel={chosen ? versionLabel(chosen) : undefined}
    />
  );
}

/** `none` is what the empty value stands for. */
export function DatasetPicker({ none, ...picker }: ChoiceProps & { none?: Omit<Option<string>, "value"> }) {
  const search = useSearch(DatasetListDocument, {}, ({ list }) => list);
  const chosen = useDataset(picker.value);
  if (!none && !picker.value && !search.long && !search.items.length && !search.pending && !search.failure) {
    return (
      <Notice>
        There is no dataset yet. Import one under <Link to="/datasets">Datasets</Link>.
      </Notice>
    );
  }
  return (
    <Picker
      {...picker}
      label="Dataset"
      error={chosen === null ? "This dataset has been deleted. Choose another." : undefined}
      search={search}
      fixed={none && [{ value: "", ...none }]}
      options={search.items.map(({ id, name, rowCount }) => ({
        value: id,
        label: `${name} (${plural(rowCount, "row")})`,
      }))}
      valueLabel={picker.value ? (chosen === null ? "Deleted dataset" : chosen?.name) : "Choose a dataset"}
    />
  );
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
  const dataset = useDataset(datasetId);
  const splits = (useVersion(versionId).data?.datasetVersion ?? dataset)?.splits ?? [];
  return (
    <>
      <DatasetPicker
        value={datasetId}
        onChange={(id) => onChange({ datasetId: id, versionId: "", split: "" })}
      />
      {dataset && (
        <div className="columns">
          <VersionPicker
            label="Version"
            datasetId={datasetId}
            value={versionId}
            onChange={(id) => onChange({ datasetId, versionId: id, split: "" })}
          />
          <Picker
            label="Split"
            disabled={!splits.length}
            options={splitOptions(splits)}
            value={split}
            onChange={(name) => onChange({ ...value, split: name })}
          />
        </div>
      )}
    </>
  );
}
