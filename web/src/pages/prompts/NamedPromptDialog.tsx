import { useState } from "react";
import { type PromptFactsFragment, PromptListDocument } from "../../api/generated";
import { useSearch } from "../../parts/useSearch";
import { FormDialog } from "../../ui/Dialog";
import { Checkbox, Select } from "../../ui/fields";
import { Notice } from "../../ui/Notice";
import { Picker } from "../../ui/Picker";
import { addBaseline, addColumn } from "../board/columns/edits";
import type { BoardModel } from "../board/state/BoardModel";
import { PRODUCTION } from "./labels";

export function NamedPromptDialog({ model }: { model: BoardModel }) {
  const search = useSearch(PromptListDocument, {}, ({ list }) => list);
  const [picked, setPicked] = useState<PromptFactsFragment>();
  const [label, setLabel] = useState(PRODUCTION);
  const [inFront, setInFront] = useState(true);
  const prompt = picked ?? search.items[0];
  const latest = { name: "latest", version: prompt?.versionCount };
  const labels = [...(prompt?.labels ?? []), latest];
  const chosen = labels.find(({ name }) => name === label) ?? latest;
  const reference = `${prompt?.name}@${chosen.version}`;

  return (
    <FormDialog
      title="Add a named prompt"
      description="The column is a copy, so editing it changes no version."
      submit="Add column"
      disabled={!prompt}
      onSubmit={() => (inFront ? addBaseline : addColumn)(model, { name: reference, fromPrompt: reference })}
    >
      {!prompt && !search.pending && !search.text && !search.failure ? (
        <Notice>Nothing is published yet. Choose Publish in a column's menu.</Notice>
      ) : (
        <Picker
          label="Prompt"
          search={search}
          options={search.items.map(({ name }) => ({ value: name, label: name }))}
          value={prompt?.name ?? ""}
          valueLabel={prompt?.name}
          onChange={(name) => setPicked(search.items.find((one) => one.name === name))}
        />
      )}
      {prompt && (
        <>
          <Select
            label="Version"
            options={labels.map(({ name, version }) => ({
              value: name,
              label: `${name}: version ${version}`,
            }))}
            value={chosen.name}
            onChange={setLabel}
          />
          <Checkbox label="Make it the baseline" value={inFront} onChange={setInFront} />
        </>
      )}
    </FormDialog>
  );
}
