import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useNavigate } from "react-router";
import { EditDialog } from "../edits/EditDialog";
import type { Send } from "../edits/queue";
import { useForm } from "../edits/useForm";
import { confirmThen, openDialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { Menu, type MenuItem } from "../ui/Menu";

interface Props {
  name: string;
  rename: (name: string, send: Send) => Promise<unknown>;
  remove: () => Promise<unknown>;
  /** What deleting it does to the rest. */
  consequence: string;
  /** Where to go once it is deleted. */
  list: string;
  more?: MenuItem[];
}

function RenameDialog({ name, rename }: Pick<Props, "name" | "rename">) {
  const form = useForm("The name", { name }, (changes, send) => rename(changes.name ?? name, send));
  return (
    <EditDialog form={form} title={`Rename “${name}”`} submit="Rename">
      <TextField label="Name" required {...form.bind("name")} />
    </EditDialog>
  );
}

/** Renames or deletes what a page is about. */
export function RecordMenu({ name, rename, remove, consequence, list, more = [] }: Props) {
  const navigate = useNavigate();
  const ask = () =>
    confirmThen({
      title: `Delete “${name}”?`,
      description: consequence,
      submit: "Delete",
      onSubmit: () => remove().then(() => navigate(list)),
    });
  return (
    <Menu
      align="end"
      button={{ icon: Ellipsis, label: "Options" }}
      items={[
        ...more,
        {
          label: "Rename…",
          icon: Pencil,
          needs: "playground.update",
          run: () => openDialog(<RenameDialog {...{ name, rename }} />),
        },
        "divider",
        { label: "Delete…", icon: Trash2, needs: "playground.delete", danger: true, run: ask },
      ]}
    />
  );
}
