import { Table2 } from "lucide-react";
import { useNavigate } from "react-router";
import { mutate } from "../../api/client";
import { OpenTraceDocument, type TraceFactsFragment } from "../../api/generated";
import { Button, type ButtonProps } from "../../ui/Button";

export function OpenInPlayground({ trace, ...button }: ButtonProps & { trace: TraceFactsFragment }) {
  const navigate = useNavigate();

  async function open() {
    const { board } = await mutate(OpenTraceDocument, { id: trace.id });
    if (board) await navigate(`/boards/${board.id}`);
  }

  const title = trace.captured ? undefined : "Only this trace’s metadata was kept.";
  return (
    <Button
      icon={Table2}
      {...button}
      needs={["playground.create", "dataset.read_body"]}
      title={title}
      disabled={!trace.captured}
      onClick={open}
    >
      Open in playground
    </Button>
  );
}
