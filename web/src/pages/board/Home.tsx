import { ArchiveRestore, Plug, Plus, Table2 } from "lucide-react";
import { Link, Navigate, useNavigate } from "react-router";
import { BoardListDocument, ModelChoicesDocument, TrashListDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { Button } from "../../ui/Button";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { useTitle } from "../../ui/Page";
import { newBoard } from "./newBoard";

function Welcome({ hasProvider }: { hasProvider: boolean }) {
  const navigate = useNavigate();
  const manages = useCan("provider.manage");
  const trashed = useData(TrashListDocument, {}).data?.list.nodes.length;
  const create = (
    <>
      <Button
        variant={hasProvider ? "primary" : "plain"}
        icon={Plus}
        needs="playground.create"
        onClick={() => newBoard(navigate)}
      >
        New board
      </Button>
      {!!trashed && (
        <Link className="button" to="/trash">
          <ArchiveRestore aria-hidden /> Trash
        </Link>
      )}
    </>
  );
  if (hasProvider) {
    return (
      <EmptyState page icon={Table2} title="Compare your first prompts" actions={create}>
        A board has a column for each prompt or model and a row for each case. Run it, and it says which
        column is better, how surely and at what cost.
      </EmptyState>
    );
  }
  const connect = manages && (
    <Link className="button primary" to="/settings/providers">
      <Plug aria-hidden /> Add a provider
    </Link>
  );
  return (
    <EmptyState
      page
      icon={Plug}
      title="Connect a model to begin"
      actions={
        <>
          {connect}
          {create}
        </>
      }
    >
      Proofboard compares prompts and models from OpenAI, Anthropic, Gemini or any compatible server.{" "}
      {manages ? "Add one, then fill your first board." : "Ask an admin to add one."}
    </EmptyState>
  );
}

/** Leads to the latest board, or to what is missing for a first one. */
export function Home() {
  const boards = useData(BoardListDocument, { first: 1 }, { fresh: true });
  const models = useData(ModelChoicesDocument, {});
  const latest = boards.data?.boards.nodes[0];
  useTitle("Boards");
  if (latest) return <Navigate to={`/boards/${latest.id}`} replace />;
  return (
    <Loaded from={boards}>
      {() => (
        <Loaded from={models}>{({ providers }) => <Welcome hasProvider={providers.length > 0} />}</Loaded>
      )}
    </Loaded>
  );
}
