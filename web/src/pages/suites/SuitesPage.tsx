import { ClipboardCheck, Plus } from "lucide-react";
import { Link } from "react-router";
import { SuiteListDocument, type SuiteListQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { moment, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import type { TableColumn } from "../../ui/Table";
import { OpenSuiteSample } from "./remains";
import { StageBadge } from "./Stages";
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
      version &&
      `${plural(version.rowCount, "row")} of ${version.dataset.name}${version.dataset.deleted ? " (deleted)" : ""}`,
  },
  { header: "Checks", cell: ({ latestVersion }) => latestVersion?.checks.map(({ name }) => name).join(", ") },
  { header: "Changed", kind: "number", cell: ({ updatedAt }) => moment(updatedAt) },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ name, latestVersion }) =>
      latestVersion && <OpenSuiteSample variant="quiet" small name={name} version={latestVersion} />,
  },
];

export function SuitesPage() {
  const { variables, ...paging } = useListPaging();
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
      from={useData(SuiteListDocument, variables)}
      {...paging}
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
