import { useState } from "react";
import { AuditLogDocument, type AuditLogQuery } from "../../api/generated";
import { useData } from "../../api/useData";
import { useSettled } from "../../parts/useSearch";
import { moment, words } from "../../text/format";
import { asText } from "../../text/json";
import { Select, TextField } from "../../ui/fields";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { Pager, useCursors } from "../../ui/Pager";
import { Table } from "../../ui/Table";

type Entry = AuditLogQuery["auditEntries"]["nodes"][number];

const KINDS = [
  "provider",
  "endpoint",
  "webhook",
  "scorer",
  "prompt",
  "key",
  "person",
  "invitation",
  "role",
  "organization",
];
const KIND_OPTIONS = [
  { value: "", label: "Any" },
  ...KINDS.map((kind) => ({ value: kind, label: words(kind) })),
];

function Actor({ source, actorId, actorName }: Entry) {
  if (source === "API") return <span title={actorId ?? undefined}>{actorName}</span>;
  return <span className="muted">{source === "COMMAND" ? "The command line" : "The server’s settings"}</span>;
}

function shown(value: unknown): string {
  if (Array.isArray(value) && value.length) return value.map((item) => asText(item)).join(", ");
  return value == null ? "none" : asText(value);
}

function Change({ action, subjectName, changes }: Entry) {
  // Something new or removed lists all of its fields, which would crowd out the other entries.
  const whole = changes.every(({ before }) => before == null) || changes.every(({ after }) => after == null);
  const list = (
    <ul className="audit-changes">
      {changes.map(({ name, before, after }) => (
        <li key={name}>
          <span className="muted">{words(name)}:</span> {shown(before)} → {shown(after)}
        </li>
      ))}
    </ul>
  );
  return (
    <div className="audit-entry">
      {words(action.replace(".", " "))}: <strong>{subjectName}</strong>
      {whole && changes.length > 3 ? (
        <details>
          <summary>{changes.length} fields</summary>
          {list}
        </details>
      ) : (
        changes.length > 0 && list
      )}
    </div>
  );
}

export function AuditLog() {
  const [action, setAction] = useState("");
  const [actor, setActor] = useState("");
  const [subject, setSubject] = useState("");
  const filter = { action, actor: useSettled(actor.trim()), subject: useSettled(subject.trim()) };
  const cursors = useCursors(filter);
  return (
    <Page
      title="Audit log"
      description="Who changed the organization’s set-up, latest first. It holds no secrets."
    >
      <div className="audit-filters">
        <Select label="Kind" options={KIND_OPTIONS} value={action} onChange={setAction} />
        <TextField label="Changed by" type="search" maxLength={200} value={actor} onChange={setActor} />
        <TextField label="Name" type="search" maxLength={200} value={subject} onChange={setSubject} />
      </div>
      <Loaded from={useData(AuditLogDocument, { ...filter, after: cursors.after })}>
        {({ auditEntries: { nodes, pageInfo } }) =>
          nodes.length ? (
            <>
              <Table
                label="Changes"
                items={nodes}
                keyOf={({ id }) => id}
                columns={[
                  { header: "Change", cell: (entry) => <Change {...entry} /> },
                  { header: "By", cell: (entry) => <Actor {...entry} /> },
                  { header: "When", cell: ({ createdAt }) => moment(createdAt) },
                ]}
              />
              <Pager cursors={cursors} page={pageInfo} />
            </>
          ) : (
            <p className="block muted">
              {Object.values(filter).some(Boolean) ? "Nothing matches." : "Nothing has been changed yet."}
            </p>
          )
        }
      </Loaded>
    </Page>
  );
}
