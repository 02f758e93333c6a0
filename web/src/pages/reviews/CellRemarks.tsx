import { X } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import {
  AddCommentDocument,
  CellRemarksDocument,
  type CellRemarksQuery,
  DeleteCommentDocument,
  DeleteLabelDocument,
  LabelCellDocument,
} from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import { moment } from "../../text/format";
import { Button } from "../../ui/Button";
import { NumberField, Select, TextArea } from "../../ui/fields";
import { Section } from "../../ui/Page";
import { LabelBadge } from "./figures";
import { KeepAsCase } from "./KeepAsCase";

type Scales = NonNullable<CellRemarksQuery["cell"]>["labelScales"];

const SOURCES = { REVIEW: "in a review", FILE: "from a file", CELL: "" };

function Form({ cellId, scales, changed }: { cellId: string; scales: Scales; changed?: () => void }) {
  const [scorerId, setScorerId] = useState<string>();
  const [text, setText] = useState("");
  const [typed, setTyped] = useState<number | null>(null);
  const on = scales.find((one) => (one.scorerId ?? "") === scorerId) ?? scales[0];

  async function label(value: number) {
    await mutate(LabelCellDocument, { input: { cellId, scorerId: on?.scorerId, value, note: text } });
    setText("");
    changed?.();
  }

  const comment = () => submit("A comment", AddCommentDocument, { cellId, text }).then(() => setText(""));
  return (
    <div className="stack tight">
      {on && scales.length > 1 && (
        <Select
          label="Label for"
          options={scales.map((one) => ({ value: one.scorerId ?? "", label: one.scorerName ?? "Overall" }))}
          value={on.scorerId ?? ""}
          onChange={setScorerId}
        />
      )}
      {on && !on.choices.length && (
        <NumberField
          label={`From ${on.scale.low} to ${on.scale.high}`}
          min={on.scale.low}
          max={on.scale.high}
          value={typed}
          onChange={setTyped}
        />
      )}
      <TextArea label="Note or comment" rows={2} value={text} onChange={setText} />
      <div className="row wrap">
        {on?.choices.map(({ name, value }) => (
          <Button key={name} small onClick={() => label(value)}>
            {name}
          </Button>
        ))}
        {on && !on.choices.length && (
          <Button small disabled={!Number.isFinite(typed)} onClick={() => label(typed ?? 0)}>
            Label
          </Button>
        )}
        <Button small disabled={!text.trim()} onClick={comment}>
          Comment
        </Button>
      </div>
    </div>
  );
}

/** `changed` is called after a label changes, since it may be the cell's score. */
export function CellRemarks({ cellId, changed }: { cellId: string; changed?: () => void }) {
  const { data } = useData(CellRemarksDocument, { id: cellId });
  const labels = useCan("review.label");
  const deletes = useCan("playground.delete");
  if (!data?.cell || !(labels || data.cell.labels.length || data.cell.comments.length)) return null;
  const { cell } = data;
  const remove = (what: string, mine: boolean, run: () => Promise<unknown>) =>
    labels &&
    (deletes || mine) && <Button variant="quiet" small icon={X} label={`Delete the ${what}`} onClick={run} />;
  const said = (text: string | null) =>
    text && (
      <p className="block text" dir="auto">
        {text}
      </p>
    );
  return (
    <Section title="Labels and comments">
      {cell.labels.map((label) => (
        <div key={label.id} className="stack tight">
          <div className="row">
            <LabelBadge label={label} />
            <span className="note grow truncate">
              {[label.scorerName, label.authorName, SOURCES[label.source]].filter(Boolean).join(" · ")}
            </span>
            {remove("label", label.mine, () => mutate(DeleteLabelDocument, { id: label.id }).then(changed))}
          </div>
          {said(label.note)}
        </div>
      ))}
      {cell.comments.map(({ id, authorName, mine, createdAt, text }) => (
        <div key={id} className="stack tight">
          <div className="row">
            <span className="note grow truncate">
              {authorName} · {moment(createdAt)}
            </span>
            {remove("comment", mine, () => mutate(DeleteCommentDocument, { id }))}
          </div>
          {said(text)}
        </div>
      ))}
      {cell.labels.length > 0 && (
        <div className="row">
          <KeepAsCase cellId={cellId} />
        </div>
      )}
      {labels && <Form cellId={cellId} scales={cell.labelScales} changed={changed} />}
    </Section>
  );
}
