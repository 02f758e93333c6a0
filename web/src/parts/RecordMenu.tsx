import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { confirmThen, FormDialog, openDialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { Menu, type MenuItem } from "../ui/Menu";

interface Props {
  name: string;
  rename: (name: string) => Promise<unknown>;
  remove: () => Promise<unknown>;
  /** What deleting it does to the rest. */
  consequence: string;
  /** Where to go once it is deleted. */
  list: string;
  more?: MenuItem[];
}

function RenameDialog({ name, rename }: Pick<Props, "name" | "rename">) {
  const [typed, setTyped] = useState(name);
  return (
    <FormDialog title={`Rename “${name}”`} submit="Rename" onSubmit={() => rename(typed)}>
      <TextField label="Name" required value={typed} onChange={setTyped} />
    </FormDialog>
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
