import { Download, GitFork, Lock } from "lucide-react";
import { useMemo, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { ForkSnapshotDocument, SnapshotInFullDocument, type SnapshotInFullQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { submit } from "../../edits/submit";
import { IntervalPlot } from "../../parts/IntervalPlot";
import { isRate } from "../../parts/summaryText";
import { NotFound } from "../../shell/ErrorPages";
import { count, moment, plural } from "../../text/format";
import { jsonText } from "../../text/json";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { download } from "../../ui/download";
import { EmptyState } from "../../ui/EmptyState";
import { Loaded } from "../../ui/Loaded";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { gapsIn } from "./gaps";
import { readPayload, type Sheet } from "./payload";
import { SheetPanel } from "./SheetPanel";
import { type Opened, SheetTable } from "./SheetTable";

type Snapshot = NonNullable<SnapshotInFullQuery["snapshot"]>;

const ROWS_ON_A_PAGE = 50;

function Verdict({ sheet: { columns, scorer, rows, boardRows } }: { sheet: Sheet }) {
  const compared = columns.flatMap(({ letter, name, summary }) =>
    summary?.versus ? { letter, name, ...summary.versus } : [],
  );
  if (!scorer || !compared.length) return null;
  const whole =
    boardRows !== null && boardRows > rows.length ? `, over all ${count(boardRows)} rows of the board` : "";
  return (
    <section className="card sheet-verdict" aria-label="Verdict" tabIndex={0}>
      <div className="stack tight">
        {compared.map(({ letter, sentence }) => (
          <p key={letter}>{sentence}</p>
        ))}
        <p className="note">
          Scored by {scorer.name}
          {whole}.
        </p>
      </div>
      <IntervalPlot differences={compared} rate={isRate(scorer)} />
    </section>
  );
}

function Results({ sheet, onOpen }: { sheet: Sheet; onOpen: (opened: Opened) => void }) {
  const cursors = useCursors();
  const start = Number(cursors.after);
  const end = start + ROWS_ON_A_PAGE;
  const gaps = gapsIn(sheet);
  return (
    <>
      {gaps.length > 0 && <Notice tone="warn">{`These results are not whole. ${gaps.join(" ")}`}</Notice>}
      <Verdict sheet={sheet} />
      <SheetTable key={start} sheet={sheet} rows={sheet.rows.slice(start, end)} onOpen={onOpen} />
      <Pager cursors={cursors} page={{ hasNextPage: end < sheet.rows.length, endCursor: String(end) }} />
    </>
  );
}

function Shown({ snapshot }: { snapshot: Snapshot }) {
  const { id, name, url, parent, payload, createdAt, columnCount, rowCount } = snapshot;
  const navigate = useNavigate();
  const sheet = useMemo(() => (payload === null ? null : readPayload(payload)), [payload]);
  const [opened, setOpened] = useState<Opened>();

  async function fork() {
    const { board } = await submit("The fork", ForkSnapshotDocument, { snapshotId: id });
    if (board) await navigate(`/boards/${board.id}`);
  }

  const description = (
    <>
      A read-only snapshot of {moment(createdAt)} · {plural(columnCount, "column")}, {plural(rowCount, "row")}
      {parent && (
        <>
          {" "}
          · <Link to={`/s/${parent.id}`}>The one before</Link>
        </>
      )}
    </>
  );
  const actions = (
    <>
      <Button
        icon={Download}
        label="Download as JSON"
        needs="dataset.read_body"
        onClick={() => download(`${id}.json`, new Blob([jsonText(payload, 2)], { type: "application/json" }))}
      />
      <CopyButton text={url}>Copy the link</CopyButton>
      <Button
        variant="primary"
        icon={GitFork}
        needs={sheet ? "playground.create" : "dataset.read_body"}
        onClick={fork}
      >
        Fork into a board
      </Button>
    </>
  );
  return (
    <div className="sheet-page">
      <Page wide title={name} description={description} actions={actions}>
        {sheet ? (
          <Results sheet={sheet} onOpen={setOpened} />
        ) : (
          <EmptyState icon={Lock} title="Your role cannot see its contents">
            Prompts, rows and outputs need the permission <code>dataset.read_body</code>.
          </EmptyState>
        )}
      </Page>
      {sheet && opened && (
        <SheetPanel
          key={[opened.row?.place, opened.column?.place].join()}
          sheet={sheet}
          {...opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

export function SnapshotPage() {
  const { id = "" } = useParams();
  return (
    <Loaded from={useData(SnapshotInFullDocument, { id })}>
      {({ snapshot }) => (snapshot ? <Shown key={id} snapshot={snapshot} /> : <NotFound what="snapshot" />)}
    </Loaded>
  );
}
