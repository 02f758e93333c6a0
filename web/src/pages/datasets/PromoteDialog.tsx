import { useState } from "react";
import { Link } from "react-router";
import {
  DatasetListDocument,
  ExperimentCellDocument,
  NewDatasetDocument,
  PromoteCellDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { ownInput } from "../../parts/ownInput";
import { Values } from "../../parts/Values";
import { TextArea, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { DatasetPicker, SplitField, useDataset } from "./choices";

export function PromoteDialog({ cellId }: { cellId: string }) {
  const datasets = useData(DatasetListDocument, {});
  const cell = useData(ExperimentCellDocument, { id: cellId }, { fresh: true });
  const creatable = useCan("playground.create");
  const [chosen, setChosen] = useState<string>();
  const [name, setName] = useState("");
  const [split, setSplit] = useState("");
  const [corrected, setCorrected] = useState<string>();
  const datasetId = chosen ?? datasets.data?.list.nodes[0]?.id ?? "";
  const splits = useDataset(datasetId)?.splits ?? [];

  async function promote() {
    const id = datasetId || (await submit("The dataset", NewDatasetDocument, { name })).dataset?.id || "";
    setChosen(id);
    const { dataset, row } = await submit("The new row", PromoteCellDocument, {
      cellId,
      datasetId: id,
      split: split.trim() || null,
      expectedOutput: corrected,
    });
    toast(
      <>
        Kept as row {(row?.index ?? 0) + 1} of <Link to={`/datasets/${id}`}>{dataset?.name}</Link>.
      </>,
    );
  }

  return (
    <EditDialog
      title="Promote to a dataset"
      description="Keeps this row, with the answer as its expected output."
      submit="Promote"
      disabled={!datasets.data || !cell.data}
      onSubmit={promote}
    >
      <Loaded from={datasets}>
        {() => (
          <>
            <DatasetPicker
              none={{ label: "A new dataset", disabled: !creatable }}
              value={datasetId}
              onChange={setChosen}
            />
            {!datasetId && <TextField label="Name" required value={name} onChange={setName} />}
            <SplitField splits={splits} value={split} onChange={setSplit} />
            <Loaded from={cell}>
              {({ cell }) => (
                <>
                  {cell?.stale && (
                    <Notice tone="warn">
                      This cell is stale: its row or column has changed since. The dataset gets the input
                      below, which this answer was given to. For the present one, run the cell again.
                    </Notice>
                  )}
                  <Values values={{ Input: ownInput(cell?.row.input) }} />
                  <TextArea
                    placeholder={cell?.toolCalls?.length ? "The answer’s tool calls" : undefined}
                    label="Expected output"
                    hint="Correct the answer here if it is not quite right. Left as it is, an answer that people labelled as bad does not replace the row’s own expected output."
                    rows={6}
                    value={corrected ?? cell?.output ?? ""}
                    onChange={setCorrected}
                  />
                </>
              )}
            </Loaded>
          </>
        )}
      </Loaded>
    </EditDialog>
  );
}
