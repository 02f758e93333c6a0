import "./versions.css";
import { Columns2, Ellipsis, GitCompareArrows, History, RotateCcw } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import {
  AddColumnFromVersionDocument,
  ColumnVersionsDocument,
  type ListedVersionFragment as Version,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import { contentText } from "../../parts/Messages";
import { isRate, meanText } from "../../parts/summaryText";
import { NotFound } from "../../shell/ErrorPages";
import { count, dollars, moment, plural } from "../../text/format";
import { Badge } from "../../ui/Badge";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Menu } from "../../ui/Menu";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table, type TableColumn } from "../../ui/Table";
import { toast } from "../../ui/toasts";
import { CompareDialog, lostProvider, RestoreDialog, versionName } from "./dialogs";

const PREVIEW_CHARACTERS = 300;
const needs = "playground.update";

const isCurrent = ({ digest, column }: Version) => digest === column?.digest;
const sideOf = (version: Version) => ({ id: version.id, name: versionName(version) });

function Title({ version }: { version: Version }) {
  const { messages, output, kindName, column, result } = version;
  const model = version.model ?? result?.model;
  const prompt = output ?? (messages ?? []).map(({ content }) => contentText(content)).join(" ");
  return (
    <div>
      <strong className="text">{versionName(version)}</strong>{" "}
      <span className="note">{model ?? (kindName === "prompt" ? "" : kindName)}</span>{" "}
      {isCurrent(version) && <Badge tone="info">now in {column?.letter}</Badge>}{" "}
      {!column && <Badge>not on the board</Badge>}{" "}
      {lostProvider(version) && <Badge tone="warn">provider deleted</Badge>}
      <div className="note version-prompt" dir="auto">
        {prompt.slice(0, PREVIEW_CHARACTERS)}
      </div>
    </div>
  );
}

function Scores({ version: { result, lastRunAt } }: { version: Version }) {
  if (!result) return <span className="note">{lastRunAt ? "No results" : "Never run"}</span>;
  const { scores, answers, failed, run, costPerAnswer } = result;
  const answered = plural(answers, "answer");
  return (
    <div>
      {scores.map(({ scorerId, scorerName, mean, low, high, scale, corrected }) => {
        const text = (value: number | null) => meanText(value, isRate(scale));
        return (
          <div key={scorerId}>
            {scorerName} <strong className="number">{text(mean)}</strong>{" "}
            {low !== null && (
              <span className="note">
                ({text(low)} to {text(high)}
                {corrected && ", corrected"})
              </span>
            )}
          </div>
        );
      })}
      <div className="note">
        {run ? <Link to={`/runs/${run.id}`}>{answered}</Link> : `${answered} (run pruned)`}
        {costPerAnswer !== null && ` at ${dollars(costPerAnswer)} each`}
        {failed > 0 && `, ${count(failed)} failed`}
      </div>
    </div>
  );
}

function Actions({ boardId, version }: { boardId: string; version: Version }) {
  const navigate = useNavigate();
  const { id, column } = version;
  const disabled = !column || isCurrent(version);

  async function addBeside() {
    const added = await submit("The new column", AddColumnFromVersionDocument, { versionId: id });
    toast(`Added ${versionName(version)} as column ${added.column?.letter}. Run the board to compare them.`);
    await navigate(`/boards/${boardId}`);
  }
  const compare = () =>
    column &&
    openDialog(
      <CompareDialog before={sideOf(version)} after={{ id: column.id, name: `today’s ${column.name}` }} />,
    );
  const restore = () => column && openDialog(<RestoreDialog {...{ boardId, version, column }} />);

  return (
    <Menu
      align="end"
      button={{ variant: "quiet", small: true, icon: Ellipsis, label: `Options of ${versionName(version)}` }}
      items={[
        { label: "Compare with today’s", icon: GitCompareArrows, disabled, run: compare },
        { label: "Add as a column", icon: Columns2, needs, run: addBeside },
        { label: "Restore…", icon: RotateCcw, needs, disabled, run: restore },
      ]}
    />
  );
}

export function VersionsPage() {
  const { id = "" } = useParams();
  const [address, setAddress] = useSearchParams();
  const columnId = address.get("column");
  const cursors = useCursors(columnId);
  const found = useData(ColumnVersionsDocument, { id, columnId, after: cursors.after }, { fresh: true });
  const [ticked, setTicked] = useState<Version[]>([]);
  const [older, newer] = ticked.toSorted((one, other) => (one.createdAt < other.createdAt ? -1 : 1));

  const columns: TableColumn<Version>[] = [
    {
      header: "Selected",
      kind: "actions",
      cell: (version) => (
        <input
          type="checkbox"
          aria-label={`Select ${versionName(version)}`}
          checked={ticked.some((one) => one.id === version.id)}
          onChange={({ target }) =>
            setTicked(
              target.checked ? [...ticked.slice(-1), version] : ticked.filter((one) => one.id !== version.id),
            )
          }
        />
      ),
    },
    { header: "Version", cell: (version) => <Title version={version} /> },
    {
      header: "Written",
      cell: ({ createdAt, authorId, authorName }) => (
        <div>
          {moment(createdAt)}
          <div className="note">{authorId ? authorName : "command line"}</div>
        </div>
      ),
    },
    { header: "Scores", cell: (version) => <Scores version={version} /> },
    { header: "Actions", kind: "actions", cell: (version) => <Actions boardId={id} version={version} /> },
  ];
  const compare = (
    <Button
      icon={GitCompareArrows}
      disabled={!newer}
      onClick={() =>
        older && newer && openDialog(<CompareDialog before={sideOf(older)} after={sideOf(newer)} />)
      }
    >
      Compare two versions
    </Button>
  );

  return (
    <Loaded from={found}>
      {({ board }) => {
        if (!board) return <NotFound what="board" />;
        const { nodes, pageInfo } = board.columnVersions;
        return (
          <Page
            title="Versions"
            description={<Link to={`/boards/${id}`}>{board.name}</Link>}
            actions={compare}
          >
            <div className="row wrap results-filters">
              <select
                aria-label="Column"
                value={columnId ?? ""}
                onChange={({ target }) =>
                  setAddress(target.value ? { column: target.value } : {}, { replace: true })
                }
              >
                <option value="">Every column</option>
                {board.columns.map((column) => (
                  <option key={column.id} value={column.id}>
                    {column.letter}: {column.name}
                  </option>
                ))}
              </select>
              <span className="note">
                Scores may come from different rows. To learn which version is better, add it as a column.
              </span>
            </div>
            {nodes.length ? (
              <Table label="Versions" columns={columns} items={nodes} keyOf={(version) => version.id} />
            ) : (
              <EmptyState icon={History} title="No versions yet">
                A column is kept as a version each time it is run with a new prompt or new settings.
              </EmptyState>
            )}
            <Pager cursors={cursors} page={pageInfo} />
          </Page>
        );
      }}
    </Loaded>
  );
}
