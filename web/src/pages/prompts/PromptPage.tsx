import "./prompts.css";
import { Ellipsis, Trash2, Undo2 } from "lucide-react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { mutate } from "../../api/client";
import {
  DeletePromptDocument,
  type PromptFactsFragment,
  PromptInFullDocument,
  PromptMovesDocument,
  PromptVersionsDocument,
} from "../../api/generated";
import { useData } from "../../api/useData";
import { NotFound } from "../../shell/ErrorPages";
import { moment, plural } from "../../text/format";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { confirmThen, openDialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Menu } from "../../ui/Menu";
import { Page, Section } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table } from "../../ui/Table";
import { EditAgainst } from "./EditAgainst";
import { EvidenceBadge } from "./Evidence";
import { LabelBadge, LabelDialog } from "./labels";
import { VersionShown } from "./VersionShown";

interface Props {
  prompt: PromptFactsFragment;
}

const versionLink = (number: number | null) =>
  number ? <Link to={`?version=${number}`}>Version {number}</Link> : <span className="muted">None</span>;

function LabelActions({ prompt, label }: Props & { label: PromptFactsFragment["labels"][number] }) {
  const { name, previousVersion } = label;
  const ask = (version: number | null, title: string, submit: string) =>
    openDialog(<LabelDialog {...{ prompt, version, title, submit }} label={name} />);
  return (
    <span className="row prompt-actions">
      <EditAgainst small reference={`${prompt.name}@${name}`} />
      {previousVersion && (
        <Button
          small
          icon={Undo2}
          needs="prompt.publish"
          onClick={() =>
            ask(previousVersion, `Roll ${name} back to version ${previousVersion}?`, "Roll back")
          }
        >
          Roll back
        </Button>
      )}
      <Button
        small
        variant="quiet"
        icon={Trash2}
        label={`Remove ${name}`}
        needs="prompt.publish"
        onClick={() => ask(null, `Remove the label ${name}?`, "Remove")}
      />
    </span>
  );
}

function Labels({ prompt }: Props) {
  if (!prompt.labels.length)
    return <p className="muted">No version has a label yet, so nothing is in production.</p>;
  return (
    <Table
      label="Labels"
      items={prompt.labels}
      keyOf={({ name }) => name}
      columns={[
        { header: "Label", cell: ({ name }) => <LabelBadge name={name} /> },
        { header: "On", cell: ({ version }) => versionLink(version) },
        { header: "Actions", kind: "actions", cell: (label) => <LabelActions {...{ prompt, label }} /> },
      ]}
    />
  );
}

function Versions({ prompt: { name } }: Props) {
  const cursors = useCursors();
  return (
    <Section title="All versions">
      <Loaded from={useData(PromptVersionsDocument, { name, after: cursors.after })}>
        {({ namedPrompt }) =>
          namedPrompt && (
            <>
              <Table
                label="Versions"
                items={namedPrompt.versions.nodes}
                keyOf={({ number }) => number}
                columns={[
                  {
                    header: "Version",
                    cell: ({ number, labels }) => (
                      <span className="row wrap">
                        {versionLink(number)}
                        {labels.map((label) => (
                          <LabelBadge key={label} name={label} />
                        ))}
                      </span>
                    ),
                  },
                  { header: "Evidence", cell: ({ evidence }) => <EvidenceBadge evidence={evidence} /> },
                  {
                    header: "Against",
                    cell: ({ evidence }) => <span className="text">{evidence?.baselineName}</span>,
                  },
                  { header: "Note", cell: ({ note }) => <span className="text">{note}</span> },
                  { header: "By", cell: ({ authorName }) => <span className="text">{authorName}</span> },
                  { header: "Published", cell: ({ createdAt }) => moment(createdAt) },
                ]}
              />
              <Pager cursors={cursors} page={namedPrompt.versions.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function Moves({ prompt: { name } }: Props) {
  const cursors = useCursors();
  return (
    <Loaded from={useData(PromptMovesDocument, { name, after: cursors.after })}>
      {({ namedPrompt }) =>
        !!namedPrompt?.moves.nodes.length && (
          <Section title="Moves of labels">
            <Table
              label="Moves of labels"
              items={namedPrompt.moves.nodes}
              keyOf={({ id }) => id}
              columns={[
                { header: "Label", cell: ({ label }) => <LabelBadge name={label} /> },
                { header: "From", cell: ({ fromVersion }) => versionLink(fromVersion) },
                { header: "To", cell: ({ toVersion }) => versionLink(toVersion) },
                { header: "Note", cell: ({ note }) => <span className="text">{note}</span> },
                { header: "By", cell: ({ authorName }) => <span className="text">{authorName}</span> },
                { header: "Moved", cell: ({ createdAt }) => moment(createdAt) },
              ]}
            />
            <Pager cursors={cursors} page={namedPrompt.moves.pageInfo} />
          </Section>
        )
      }
    </Loaded>
  );
}

function Fetching({ prompt: { name } }: Props) {
  const code = [
    `client = proofboard.Client("${location.origin}", KEY)`,
    `request = client.prompt("${name}").render(...)`,
    "",
    `# or: GET ${location.origin}/api/v1/prompts/${name}?label=production`,
  ].join("\n");
  return (
    <Section title="In an application" actions={<CopyButton small label="Copy the code" text={code} />}>
      <p className="muted">KEY is a key with the role prompt:reader, which can do nothing else.</p>
      <pre className="block text prompt-code">{code}</pre>
    </Section>
  );
}

function Prompt({ prompt }: Props) {
  const { id, name, versionCount } = prompt;
  const navigate = useNavigate();
  const asked = useSearchParams()[0].get("version") ?? "";
  const number = /^\d{1,9}$/.test(asked) ? Number(asked) : versionCount;
  const remove = () =>
    confirmThen({
      title: `Delete “${name}”?`,
      description: "Its versions go with it, for good. Applications that ask for one then get an error.",
      submit: "Delete",
      onSubmit: () => mutate(DeletePromptDocument, { id }).then(() => navigate("/prompts")),
    });
  const needs = ["prompt.publish", "playground.delete"] as const;
  const menu = (
    <Menu
      align="end"
      button={{ icon: Ellipsis, label: "Options" }}
      items={[{ label: "Delete…", icon: Trash2, needs, danger: true, run: remove }]}
    />
  );
  return (
    <Page title={name} description={plural(versionCount, "version")} actions={menu}>
      <Labels prompt={prompt} />
      <VersionShown {...{ prompt, number }} />
      <Versions prompt={prompt} />
      <Moves prompt={prompt} />
      <Fetching prompt={prompt} />
    </Page>
  );
}

export function PromptPage() {
  const { name = "" } = useParams();
  return (
    <Loaded from={useData(PromptInFullDocument, { name })}>
      {({ namedPrompt }) =>
        namedPrompt ? <Prompt key={name} prompt={namedPrompt} /> : <NotFound what="prompt" />
      }
    </Loaded>
  );
}
