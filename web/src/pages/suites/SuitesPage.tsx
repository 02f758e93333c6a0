import { ClipboardCheck, Plus } from "lucide-react";
import { Link } from "react-router";
import { SuiteListDocument, type SuiteListQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { ListPage } from "../../parts/ListPage";
import { moment, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { useCursors } from "../../ui/Pager";
import type { TableColumn } from "../../ui/Table";
import { OpenSample } from "../datasets/sampling";
import { StageBadge } from "./Stages";
import { openingOf } from "./SuitePage";
import { VersionDialog } from "./VersionDialog";

const COLUMNS: TableColumn<SuiteListQuery["list"]["nodes"][number]>[] = [
  {
    header: "Name",
    cell: ({ id, name }) => (
      <Link className="text" to={`/suites/${id}`}>
        {name}
      </Link>
    ),
  },
  {
    header: "Latest version",
    cell: ({ latestVersion: version }) =>
      version && (
        <div className="row">
          {version.number} <StageBadge stage={version.stage} />
        </div>
      ),
  },
  {
    header: "Rows",
    cell: ({ latestVersion: version }) =>
      version && `${plural(version.rowCount, "row")} of ${version.dataset.name}`,
  },
  { header: "Checks", cell: ({ latestVersion }) => latestVersion?.checks.map(({ name }) => name).join(", ") },
  { header: "Changed", kind: "number", cell: ({ updatedAt }) => moment(updatedAt) },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ name, latestVersion }) =>
      latestVersion && <OpenSample variant="quiet" small opening={openingOf(name, latestVersion)} />,
  },
];

export function SuitesPage() {
  const cursors = useCursors();
  const add = (
    <Button
      variant="primary"
      icon={Plus}
      needs="playground.create"
      onClick={() => openDialog(<VersionDialog />)}
    >
      New suite
    </Button>
  );
  return (
    <ListPage
      title="Suites"
      description="Frozen rows and checks, to test every variant the same way."
      actions={add}
      from={useData(SuiteListDocument, { after: cursors.after })}
      cursors={cursors}
      columns={COLUMNS}
      empty={{
        icon: ClipboardCheck,
        title: "No suite yet",
        actions: add,
        children: "Choose a dataset and some scorers. Results from months apart can then be compared.",
      }}
    />
  );
}
