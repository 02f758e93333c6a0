import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Needs } from "../../api/session";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";

interface Deletion {
  name: string;
  /** What deleting it does to the rest. */
  consequence: string;
  remove: () => Promise<unknown>;
}

export function DeleteButton({ name, needs, consequence, remove }: Deletion & { needs: Needs }) {
  const ask = () =>
    confirmThen({ title: `Delete “${name}”?`, description: consequence, submit: "Delete", onSubmit: remove });
  return <Button variant="quiet" small icon={Trash2} label={`Delete ${name}`} needs={needs} onClick={ask} />;
}

interface Props extends Deletion {
  editor: ReactNode;
  needs: { edit: Needs; remove: Needs };
}

export function RowActions({ editor, needs, ...deletion }: Props) {
  return (
    <>
      <Button
        variant="quiet"
        small
        icon={Pencil}
        label={`Edit ${deletion.name}`}
        needs={needs.edit}
        onClick={() => openDialog(editor)}
      />
      <DeleteButton {...deletion} needs={needs.remove} />
    </>
  );
}
