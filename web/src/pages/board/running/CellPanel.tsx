import { Ellipsis, Play, RotateCw } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import {
  type BoardColumnFragment,
  type BoardRowFragment,
  CellInFullDocument,
  type CellPreviewFragment,
} from "../../../api/generated";
import { useCan } from "../../../api/session";
import { usePart } from "../../../api/store";
import { useData } from "../../../api/useData";
import { CellDetail } from "../../../parts/CellDetail";
import { isOpen, type LiveText, stageOf } from "../../../parts/frames";
import { Letter } from "../../../parts/Letter";
import { LongText } from "../../../parts/LongText";
import { STALE } from "../../../parts/summaryText";
import type { Pairing } from "../../../parts/transcript/ComparedTranscripts";
import { count } from "../../../text/format";
import { asText } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { EmptyState } from "../../../ui/EmptyState";
import { Select } from "../../../ui/fields";
import { Loaded } from "../../../ui/Loaded";
import { Menu } from "../../../ui/Menu";
import { Notice } from "../../../ui/Notice";
import { Section } from "../../../ui/Page";
import { Panel } from "../../../ui/Panel";
import { CellRemarks } from "../../reviews/CellRemarks";
import { actionsFor } from "../actions";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { useRepeats } from "../state/Cells";

interface WholeProps {
  model: BoardModel;
  preview: CellPreviewFragment;
  expected: unknown;
  baseline?: { id: string; letter: string };
  pairing: Pairing;
}

function Whole({ model, preview, expected, baseline, pairing }: WholeProps) {
  const whole = useData(CellInFullDocument, { id: preview.id });
  const { refresh } = whole;
  const stage = stageOf(preview);
  const readAt = useRef(stage);
  useEffect(() => {
    if (readAt.current !== stage) refresh();
    readAt.current = stage;
  }, [stage, refresh]);

  // The last words stay on show between the cell's end and the arrival of its whole text.
  const live = usePart(model.cells.texts, (texts) => texts.get(preview.id));
  const [lastWords, setLastWords] = useState<LiveText>();
  if (live && live !== lastWords) setLastWords(live);

  return (
    <Loaded from={whole}>
      {({ cell }) =>
        cell && (
          <CellDetail cell={cell} live={lastWords} {...{ baseline, pairing }}>
            {expected != null && (
              <Section title="Expected output">
                <LongText text={asText(expected, 2)} />
              </Section>
            )}
            {cell.status === "DONE" && <CellRemarks cellId={cell.id} changed={model.refresh} />}
          </CellDetail>
        )
      }
    </Loaded>
  );
}

interface Props {
  model: BoardModel;
  column: BoardColumnFragment;
  row: BoardRowFragment;
}

export function CellPanel({ model, column, row }: Props) {
  const board = useBoard(model);
  const navigate = useNavigate();
  const readable = useCan("dataset.read_body");
  const [repeat, setRepeat] = useState("0");
  const chosen = (cells: readonly CellPreviewFragment[]) =>
    cells.find((one) => String(one.repeat) === repeat) ?? cells[0];
  const repeats = useRepeats(model.cells, row.id, column.id);
  const cell = chosen(repeats);
  const [first] = board.columns;
  const ofFirst = chosen(useRepeats(model.cells, row.id, first?.id));
  const baseline =
    first && first.id !== column.id && ofFirst?.status === "DONE"
      ? { id: ofFirst.id, letter: first.letter }
      : undefined;

  const inRow = usePart(model.cells.byRow, (rows) => rows.get(row.id));
  const others = board.columns.flatMap(({ id, letter }) => {
    const other = id === column.id ? undefined : chosen(inRow?.[id] ?? []);
    return other ? [{ id: other.id, letter }] : [];
  });

  const again = cell?.status === "DONE" && !cell.stale;
  const run = () =>
    model.runner.run({ rowIds: [row.id], columnIds: [column.id], ...(again && { rerun: true }) });
  const more = cell ? actionsFor("cell", { board, column, cell, navigate }) : [];
  const actions = (
    <>
      <Button
        small
        icon={again ? RotateCw : Play}
        needs="playground.update"
        disabled={repeats.some(isOpen)}
        onClick={run}
      >
        {again ? "Run afresh" : "Run cell"}
      </Button>
      {more.length > 0 && (
        <Menu
          align="end"
          button={{ variant: "quiet", small: true, icon: Ellipsis, label: "Options of the cell" }}
          items={more}
        />
      )}
    </>
  );
  const title = (
    <>
      <Letter letter={column.letter} /> <span className="truncate">Row {count(row.index + 1)}</span>
    </>
  );
  const options = repeats.map((one) => ({
    value: String(one.repeat),
    label: `${one.repeat + 1} of ${repeats.length}`,
  }));
  return (
    <Panel title={title} actions={actions} onClose={() => model.opened.set(null)}>
      {!readable && <Notice>Your role may not read prompts or outputs.</Notice>}
      {cell?.stale && <Notice>{`${STALE} It counts in no total.`}</Notice>}
      {cell && repeats.length > 1 && (
        <Select label="Repeat" options={options} value={String(cell.repeat)} onChange={setRepeat} />
      )}
      {cell ? (
        <Whole
          key={cell.id}
          model={model}
          preview={cell}
          expected={row.expectedOutput}
          baseline={baseline}
          pairing={{ own: { id: cell.id, letter: column.letter }, others }}
        />
      ) : (
        <EmptyState icon={Play} title="Not run yet" />
      )}
    </Panel>
  );
}
