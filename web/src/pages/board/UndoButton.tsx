import { Undo2 } from "lucide-react";
import { useEffect } from "react";
import { usePart } from "../../api/store";
import type { History } from "../../edits/History";
import { Button } from "../../ui/Button";

export function UndoButton({ history }: { history: History }) {
  const name = usePart(history.steps, (steps) => steps.at(-1)?.name);
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
      // A text field has the browser's own undo.
      if (document.querySelector("dialog[open], :is(input, textarea):focus")) return;
      event.preventDefault();
      history.undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [history]);
  return (
    <Button
      variant="quiet"
      icon={Undo2}
      label={`Undo ${name ?? ""}`.trim()}
      disabled={!name}
      onClick={history.undo}
    />
  );
}
