import { Search } from "lucide-react";
import { useState } from "react";
import { BoardChoicesDocument, BoardNameDocument, TraceChoicesDocument } from "../../api/generated";
import { useCan } from "../../api/session";
import { useData } from "../../api/useData";
import { useSearch } from "../../parts/useSearch";
import { Button } from "../../ui/Button";
import { type Option, Select, TextField } from "../../ui/fields";
import { Picker } from "../../ui/Picker";

const SOURCES = [
  { value: "CELL", label: "From runs" },
  { value: "IMPORTED", label: "Imported" },
  { value: "RECORDED", label: "Recorded" },
  { value: "JUDGE", label: "Judges" },
] as const;
const OUTCOMES = [
  { value: "true", label: "Failed" },
  { value: "false", label: "Succeeded" },
];

function instant(text: string | null): string | null {
  return text && !Number.isNaN(Date.parse(text)) ? new Date(text).toISOString() : null;
}

/** The arguments of `traces`, from the address. Times are kept there in UTC, so that a link can be shared. */
export function filterOf(search: URLSearchParams) {
  const failed = search.get("failed");
  return {
    source: SOURCES.find(({ value }) => value === search.get("source"))?.value ?? null,
    failed: failed ? failed === "true" : null,
    service: search.get("service"),
    model: search.get("model"),
    boardId: search.get("board"),
    since: instant(search.get("since")),
    until: instant(search.get("until")),
    search: search.get("text"),
  };
}

/** As a `datetime-local` field holds it. */
function localTime(text: string | null): string {
  if (!text) return "";
  const time = new Date(text);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function fieldsOf(search: URLSearchParams): Record<string, string> {
  const { since, until } = filterOf(search);
  return { ...Object.fromEntries(search), since: localTime(since), until: localTime(until) };
}

function BoardFilter(picker: { value: string; onChange: (id: string) => void }) {
  const search = useSearch(BoardChoicesDocument, {}, ({ boards }) => boards);
  const chosen = useData(BoardNameDocument, picker.value ? { id: picker.value } : null).data?.board;
  return (
    <Picker
      {...picker}
      label="Board"
      search={search}
      fixed={[{ value: "", label: "Any" }]}
      options={search.items.map(({ id, name }) => ({ value: id, label: name }))}
      valueLabel={chosen === null ? "Deleted board" : chosen?.name}
    />
  );
}

interface Props {
  search: URLSearchParams;
  onChange: (search: URLSearchParams) => void;
}

/** A choice applies at once, and what is typed with Enter. */
export function TraceFilters({ search, onChange }: Props) {
  const { data } = useData(TraceChoicesDocument, {});
  const readable = useCan("dataset.read_body");
  const [draft, setDraft] = useState({ search, fields: fieldsOf(search) });
  if (draft.search !== search) setDraft({ search, fields: fieldsOf(search) });
  const { fields } = draft;

  function apply({ since = "", until = "", ...rest }: typeof fields) {
    const all = Object.entries({ ...rest, since: instant(since) ?? "", until: instant(until) ?? "" });
    onChange(new URLSearchParams(all.filter(([, value]) => value)));
  }
  const typed = (name: string) => ({
    value: fields[name] ?? "",
    onChange: (value: string) => setDraft({ search, fields: { ...fields, [name]: value } }),
  });
  const chosen = (name: string, any: string, choices: readonly Option<string>[]) => {
    const value = fields[name] ?? "";
    const options = [{ value: "", label: any }, ...choices];
    // A link may name a model or a service that is not offered.
    if (!options.some((one) => one.value === value)) options.push({ value, label: value });
    return { value, options, onChange: (next: string) => apply({ ...fields, [name]: next }) };
  };
  const models = data?.traceModels.map((model) => ({ value: model, label: model })) ?? [];
  const services = data?.traceServices.map((service) => ({ value: service, label: service })) ?? [];

  return (
    <form
      className="trace-filters"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        apply(fields);
      }}
    >
      <TextField
        label="Text"
        type="search"
        disabled={!readable}
        placeholder={readable ? "Words of a prompt, an answer or an error" : "Needs dataset.read_body"}
        {...typed("text")}
      />
      <Select label="Outcome" {...chosen("failed", "Any", OUTCOMES)} />
      <Picker label="Model" {...chosen("model", "Any", models)} />
      {(services.length > 0 || fields.service) && (
        <Picker label="Service" {...chosen("service", "Any", services)} />
      )}
      <BoardFilter value={fields.board ?? ""} onChange={(board) => apply({ ...fields, board })} />
      <Select label="Source" {...chosen("source", "All but judges", SOURCES)} />
      <TextField label="Since" type="datetime-local" {...typed("since")} />
      <TextField label="Until" type="datetime-local" {...typed("until")} />
      <div className="row">
        <Button type="submit" icon={Search}>
          Filter
        </Button>
        {search.size > 0 && <Button onClick={() => apply({})}>Clear</Button>}
      </div>
    </form>
  );
}
