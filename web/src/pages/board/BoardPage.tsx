import "./board.css";
import "./grid/grid.css";
import "./phone.css";
import { type DragEvent, useEffect, useState } from "react";
import { useParams } from "react-router";
import { BoardSetupDocument, type BoardSetupFragment } from "../../api/generated";
import { useCan } from "../../api/session";
import { useStore } from "../../api/store";
import { useData } from "../../api/useData";
import { NotFound } from "../../shell/ErrorPages";
import { openDialog } from "../../ui/Dialog";
import { toast } from "../../ui/toasts";
import { Loaded } from "../../ui/Loaded";
import { Grid } from "./grid/Grid";
import { OpenedPanel } from "./OpenedPanel";
import { ImportDialog } from "./rows/AddRows";
import { RunNotices } from "./running/RunNotices";
import { BoardModel } from "./state/BoardModel";
import { carriesAttachments } from "./rows/attaching";
import { Toolbar } from "./Toolbar";
import { VerdictBar } from "./verdict/VerdictBar";

function useFileDrop(model: BoardModel) {
  const [hovering, setHovering] = useState(false);
  const editable = useCan("playground.update");
  const wanted = (event: DragEvent) => editable && event.dataTransfer.types.includes("Files");
  return {
    "data-dropping": hovering || undefined,
    onDragOver: (event: DragEvent) => {
      if (!wanted(event)) return;
      event.preventDefault();
      setHovering(!carriesAttachments(event));
    },
    onDragLeave: () => setHovering(false),
    onDrop: (event: DragEvent) => {
      if (!wanted(event) || event.defaultPrevented) return;
      event.preventDefault();
      setHovering(false);
      if (carriesAttachments(event))
        return toast("Drop an image or a PDF on the row that it belongs to.", "bad");
      openDialog(<ImportDialog model={model} dropped={event.dataTransfer.files[0]} />);
    },
  };
}

function Board({ setup }: { setup: BoardSetupFragment }) {
  const [model] = useState(() => new BoardModel(setup));
  const drop = useFileDrop(model);
  useEffect(() => model.follow(), [model]);
  if (useStore(model.editor.deleted)) return <NotFound what="board" />;
  return (
    <div className="board" {...drop}>
      <Toolbar model={model} />
      <div className="board-body">
        <div className="board-sheet">
          <RunNotices model={model} />
          <VerdictBar model={model} />
          <Grid model={model} />
        </div>
        <OpenedPanel model={model} />
      </div>
    </div>
  );
}

export function BoardPage() {
  const { id = "" } = useParams();
  const setup = useData(BoardSetupDocument, { id }, { fresh: true });
  return (
    <Loaded from={setup}>
      {({ board }) => (board ? <Board key={id} setup={board} /> : <NotFound what="board" />)}
    </Loaded>
  );
}
