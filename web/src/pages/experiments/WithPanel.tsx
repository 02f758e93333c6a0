import { Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import { ExperimentCellDocument, OpenExperimentRowDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { CellDetail } from "../../parts/CellDetail";
import type { LiveTexts } from "../../parts/frames";
import { Letter } from "../../parts/Letter";
import { ownInput } from "../../parts/ownInput";
import { Values } from "../../parts/Values";
import { count } from "../../text/format";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Panel } from "../../ui/Panel";
import { CellRemarks } from "../reviews/CellRemarks";
import type { Opened } from "./Results";

function CellPanel({ opened, texts, onClose }: { opened: Opened; texts?: LiveTexts; onClose: () => void }) {
  const {
    column: { letter, source },
    repeats,
    rowNumber,
    baseline,
  } = opened;
  const navigate = useNavigate();
  const readable = useCan("dataset.read_body");
  const [id, setId] = useState(repeats[0]?.id ?? "");
  const whole = useData(ExperimentCellDocument, { id });
  const rowId = whole.data?.cell?.row.id;

  async function open() {
    if (!source || !rowId) return;
    const { board } = await mutate(OpenExperimentRowDocument, { input: { ...source, rowId } });
    if (board) await navigate(`/boards/${board.id}`);
  }

  const title = (
    <>
      <Letter letter={letter} /> Row {count(rowNumber)}
    </>
  );
  const action = source && (
    <Button small icon={Table2} needs="playground.create" disabled={!rowId} onClick={open}>
      Open in playground
    </Button>
  );
  const options = repeats.map((one) => ({ value: one.id, label: `${one.repeat + 1} of ${repeats.length}` }));
  return (
    <Panel title={title} actions={action} onClose={onClose}>
      {!readable && <Notice>Your role may not read prompts or outputs.</Notice>}
      {repeats.length > 1 && <Select label="Repeat" options={options} value={id} onChange={setId} />}
      <Loaded from={whole}>
        {({ cell }) =>
          cell && (
            <CellDetail
              cell={cell}
              live={texts?.get(id)}
              baseline={baseline}
              pairing={baseline && { own: { id, letter }, others: [baseline] }}
            >
              <Values
                values={{
                  "Expected output": cell.row.expectedOutput,
                  Input: ownInput(cell.row.input),
                  Metadata: cell.row.metadata,
                }}
              />
              <CellRemarks cellId={cell.id} />
            </CellDetail>
          )
        }
      </Loaded>
    </Panel>
  );
}

/** A page, and beside it the cell that was opened from its `Results`. */
export function WithPanel({
  texts,
  children,
}: {
  texts?: LiveTexts;
  children: (open: (opened: Opened) => void) => ReactNode;
}) {
  const [opened, setOpened] = useState<Opened>();
  return (
    <div className="sheet-page">
      {children(setOpened)}
      {opened && (
        <CellPanel key={opened.repeats[0]?.id} {...{ opened, texts }} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}
