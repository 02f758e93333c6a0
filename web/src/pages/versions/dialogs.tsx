import { useNavigate } from "react-router";
import {
  ColumnChangesDocument,
  type ListedVersionFragment as Version,
  RestoreColumnVersionDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { EditDialog } from "../../edits/EditDialog";
import { submit } from "../../edits/submit";
import { WordDiff } from "../../parts/WordDiff";
import { words } from "../../text/format";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Section } from "../../ui/Page";
import { toast } from "../../ui/toasts";

export const versionName = ({ name, number }: Version) => `${name} v${number}`;

export const lostProvider = ({ providerId, provider }: Version) => providerId !== null && !provider;

function Changes(ids: { beforeId: string; afterId: string }) {
  return (
    <Loaded from={useData(ColumnChangesDocument, ids, { fresh: true })}>
      {({ changes }) => {
        if (!changes) return <Notice tone="warn">One of the two has been deleted.</Notice>;
        if (!changes.length) return <p className="block muted">The two have the same prompt and settings.</p>;
        return changes.map(({ setting, before, after }) => (
          <Section key={setting} title={setting === "params" ? "Parameters" : words(setting.toUpperCase())}>
            {before === null || after === null ? (
              <p className="block muted">It differs. Your role may not read it.</p>
            ) : (
              <WordDiff {...{ before, after }} />
            )}
          </Section>
        ));
      }}
    </Loaded>
  );
}

interface Side {
  id: string;
  name: string;
}

export function CompareDialog({ before, after }: { before: Side; after: Side }) {
  return (
    <Dialog wide title={`From ${before.name} to ${after.name}`}>
      <Changes beforeId={before.id} afterId={after.id} />
    </Dialog>
  );
}

interface RestoreProps {
  boardId: string;
  version: Version;
  column: NonNullable<Version["column"]>;
}

export function RestoreDialog({ boardId, version, column }: RestoreProps) {
  const navigate = useNavigate();
  async function restore() {
    const { replaced } = await submit("The restore", RestoreColumnVersionDocument, { id: version.id });
    toast(
      `Column ${column.letter} is back at v${version.number}. What it had is kept as v${replaced?.number}.`,
    );
    await navigate(`/boards/${boardId}`);
  }
  return (
    <EditDialog
      wide
      title={`Restore ${versionName(version)}?`}
      description={`Column ${column.letter} changes as shown. What it has now is kept as a version.`}
      submit="Restore"
      onSubmit={restore}
    >
      {lostProvider(version) && (
        <Notice tone="warn">Its provider has been deleted. Choose another before you run it.</Notice>
      )}
      <Changes beforeId={column.id} afterId={version.id} />
    </EditDialog>
  );
}
