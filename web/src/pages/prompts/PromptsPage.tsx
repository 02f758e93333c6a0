import { Tag } from "lucide-react";
import { Link } from "react-router";
import { type PromptFactsFragment, PromptListDocument } from "../../api/generated";
import { useData } from "../../api/useData";
import { ListPage, useListPaging } from "../../parts/ListPage";
import { count, moment } from "../../text/format";
import type { TableColumn } from "../../ui/Table";
import { LabelBadge } from "./labels";

const COLUMNS: TableColumn<PromptFactsFragment>[] = [
  { header: "Name", cell: ({ name }) => <Link to={`/prompts/${name}`}>{name}</Link> },
  {
    header: "Labels",
    cell: ({ labels }) => (
      <span className="row wrap">
        {labels.map(({ name, version }) => (
          <LabelBadge key={name} {...{ name, version }} />
        ))}
      </span>
    ),
  },
  { header: "First published", cell: ({ createdAt }) => moment(createdAt) },
  { header: "Versions", kind: "number", cell: ({ versionCount }) => count(versionCount) },
];

export function PromptsPage() {
  const { variables, ...paging } = useListPaging();
  return (
    <ListPage
      title="Prompts"
      description="Published columns, which applications fetch by name and label."
      from={useData(PromptListDocument, variables)}
      columns={COLUMNS}
      empty={{
        icon: Tag,
        title: "Nothing is published yet",
        children: "Publish, in a column's menu, keeps it as a version with the run that supports it.",
      }}
      {...paging}
    />
  );
}
