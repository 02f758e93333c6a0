import { CornerDownLeft, Plus } from "lucide-react";
import { type ClipboardEvent, useState } from "react";
import { useCan } from "../../../api/session";
import { useUnsaved } from "../../../edits/useUnsaved";
import { keyOf } from "../../../text/json";
import { Button } from "../../../ui/Button";
import { toastError } from "../../../ui/toasts";
import { type BoardModel, useBoard } from "../state/BoardModel";
import { addRow, holdsTurns, inputFields, pasteRows, turnsOf } from "./edits";

export const NEW_ROW_ID = "new-row";

const MOST_FIELDS = 6;
// No variable's name holds a line break.
const EXPECTED = "\n";

/** The line below the grid: a field for each variable that the columns read, and the expected output. */
export function NewRow({ model, onAdded }: { model: BoardModel; onAdded: () => void }) {
  const board = useBoard(model);
  const fields = inputFields(board).slice(0, MOST_FIELDS);
  const names = fields.length ? fields : ["input"];
  const [typed, setTyped] = useState<Record<string, string>>({});
  const filled = names.some((name) => typed[name]?.trim());
  const text = () => Object.values(typed).filter(Boolean).join("\t");
  const discard = () => setTyped({});
  useUnsaved(text().trim() ? { place: "The new row", text, discard, typing: true } : undefined);

  function add() {
    const input = fields.length
      ? Object.fromEntries(
          fields.map((name) => [
            keyOf(name),
            holdsTurns(board, name) ? turnsOf(typed[name]) : (typed[name] ?? ""),
          ]),
        )
      : typed.input;
    const expectedOutput = typed[EXPECTED]?.trim() ? typed[EXPECTED] : null;
    addRow(model, { input, expectedOutput }, text(), onAdded);
    discard();
    document.getElementById(NEW_ROW_ID)?.focus();
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    pasteRows(model, text).then(onAdded, toastError);
  }

  const bound = (name: string) => ({
    autoComplete: "off",
    value: typed[name] ?? "",
    onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...typed, [name]: target.value }),
  });

  return (
    <form
      className="grow"
      aria-label="New row"
      onSubmit={(event) => {
        event.preventDefault();
        if (filled) add();
      }}
    >
      <fieldset className="new-row" disabled={!useCan("playground.update")}>
        <Plus aria-hidden />
        {names.map((name, at) => (
          <input
            key={name}
            {...bound(name)}
            id={at === 0 ? NEW_ROW_ID : undefined}
            aria-label={`New row's ${name}`}
            placeholder={fields.length ? name : "Type a new row, or paste many"}
            onPaste={at === 0 ? paste : undefined}
          />
        ))}
        <input {...bound(EXPECTED)} aria-label="New row's expected output" placeholder="Expected output" />
        <Button type="submit" small icon={CornerDownLeft} disabled={!filled}>
          Add
        </Button>
      </fieldset>
    </form>
  );
}
