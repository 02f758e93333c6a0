import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Needs } from "../../api/session";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";

interface Props {
  name: string;
  editor: ReactNode;
  needs: { edit: Needs; remove: Needs };
  /** What deleting it does to the rest. */
  consequence: string;
  remove: () => Promise<unknown>;
}

export function RowActions({ name, editor, needs, consequence, remove }: Props) {
  const ask = () =>
    confirmThen({ title: `Delete “${name}”?`, description: consequence, submit: "Delete", onSubmit: remove });
  return (
    <>
      <Button
        variant="quiet"
        small
        icon={Pencil}
        label={`Edit ${name}`}
        needs={needs.edit}
        onClick={() => openDialog(editor)}
      />
      <Button
        variant="quiet"
        small
        icon={Trash2}
        label={`Delete ${name}`}
        needs={needs.remove}
        onClick={ask}
      />
    </>
  );
}
