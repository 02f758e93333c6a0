import { ArchiveRestore, Copy, Ellipsis, History, ListChecks, Plus, Text, Trash2 } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { mutate } from "../../api/client";
import { CopyBoardDocument, DeleteBoardDocument, DescribeBoardDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { EditDialog } from "../../edits/EditDialog";
import { SaveStatus } from "../../edits/SaveStatus";
import { saveAll, submit } from "../../edits/submit";
import { useDraft } from "../../edits/useDraft";
import { useForm } from "../../edits/useForm";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { TextArea } from "../../ui/fields";
import { Menu } from "../../ui/Menu";
import { useTitle } from "../../ui/Page";
import { toast } from "../../ui/toasts";
import { actionsFor } from "./actions";
import { BoardSwitcher } from "./BoardSwitcher";
import { AddColumn } from "./columns/AddColumn";
import { newBoard } from "./newBoard";
import { AddRows } from "./rows/AddRows";
import { RunControls } from "./running/RunControls";
import { type BoardModel, useBoard } from "./state/BoardModel";
import { UndoButton } from "./UndoButton";

function Name({ model }: { model: BoardModel }) {
  const board = useBoard(model);
  const draft = model.editor.nameDraft();
  const { name } = useDraft(draft, { name: board.name });
  useTitle(board.name);
  return (
    <div className="board-name" title={board.description ?? undefined}>
      <h1>{name || board.name}</h1>
      <input
        aria-label="Board name"
        readOnly={!useCan("playground.update")}
        value={name}
        onChange={(event) => draft.edit({ name }, { name: event.target.value })}
        onKeyDown={(event) => event.key === "Enter" && void draft.save()}
      />
    </div>
  );
}

function DescriptionDialog({ model }: { model: BoardModel }) {
  const { id, description } = useBoard(model);
  const form = useForm("The description", { description }, (changes, send) =>
    send(DescribeBoardDocument, { id, ...changes }),
  );
  return (
    <EditDialog form={form} title="What is this board for?" submit="Save" needs="playground.update">
      <TextArea
        label="Description"
        hint="A search for boards looks here too."
        rows={4}
        value={form.values.description ?? ""}
        onChange={(text) => form.set({ description: text || null })}
      />
    </EditDialog>
  );
}

function BoardMenu({ model }: { model: BoardModel }) {
  const { id, name } = useBoard(model);
  const navigate = useNavigate();

  async function copy() {
    await saveAll();
    const { board } = await submit("The board’s copy", CopyBoardDocument, { id });
    if (board) await navigate(`/boards/${board.id}`);
  }

  const remove = () =>
    confirmThen({
      title: `Delete “${name}”?`,
      description:
        "It goes to the trash with its columns, rows and runs. Saved experiments and snapshots stay.",
      submit: "Delete",
      onSubmit: async () => {
        await mutate(DeleteBoardDocument, { id });
        toast(
          <>
            “{name}” is in the <Link to="/trash">trash</Link>.
          </>,
        );
        await navigate("/");
      },
    });

  return (
    <Menu
      button={{ variant: "quiet", icon: Ellipsis, label: "Board options" }}
      items={[
        { label: "New board", icon: Plus, needs: "playground.create", run: () => newBoard(navigate) },
        { label: "Make a copy", icon: Copy, needs: "playground.create", run: copy },
        { label: "Description…", icon: Text, run: () => openDialog(<DescriptionDialog model={model} />) },
        {
          label: "Versions",
          icon: History,
          run: () => saveAll().then(() => navigate(`/boards/${id}/versions`)),
        },
        "divider",
        { label: "Trash", icon: ArchiveRestore, needs: "playground.list", to: "/trash" },
        { label: "Delete board…", icon: Trash2, needs: "playground.delete", danger: true, run: remove },
      ]}
    />
  );
}

export function Toolbar({ model }: { model: BoardModel }) {
  const board = useBoard(model);
  const navigate = useNavigate();
  const editable = useCan("playground.update");
  return (
    <div className="toolbar">
      <div className="toolbar-title">
        <BoardSwitcher currentId={board.id} />
        <Name model={model} />
        <BoardMenu model={model} />
        {board.fromFile && (
          <Badge title="Running the board file again undoes edits made here.">from a file</Badge>
        )}
        {editable && <UndoButton history={model.editor.history} />}
        <SaveStatus readOnly={!editable} />
      </div>
      <AddRows model={model} />
      <AddColumn model={model} />
      <Button variant="quiet" icon={ListChecks} onClick={() => model.opened.set({ kind: "scorers" })}>
        Scorers {board.scorers.length > 0 && <Badge>{board.scorers.length}</Badge>}
      </Button>
      <span className="toolbar-divider" />
      {actionsFor("toolbar", { board, navigate }).map(({ label, icon, needs, compact, run }) => (
        <Button
          key={label}
          variant="quiet"
          {...{ icon, needs }}
          label={compact ? label : undefined}
          onClick={() => saveAll().then(run)}
        >
          {compact ? <span className="toolbar-compact">{label}</span> : label}
        </Button>
      ))}
      <RunControls model={model} />
    </div>
  );
}
