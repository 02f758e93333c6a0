import { FileUp } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { query } from "../api/client";
import { hasCode, messageOf } from "../api/errors";
import {
  type HeaderMappingInput,
  type RowFileInput,
  RowFilePreviewDocument,
  type RowFilePreviewQuery,
  type SummaryRows,
} from "../api/generated";
import { percent, plural } from "../text/format";
import { Button } from "../ui/Button";
import { Checkbox, Select } from "../ui/fields";
import { Spinner } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { Section } from "../ui/Page";
import { Table } from "../ui/Table";
import { AnswerOptions, asMapping, ColumnNames, RowChoice, type TypedOptions } from "./RowFileOptions";
import { RowValue } from "./RowValue";
import { useSentFile } from "./useSentFile";

type Preview = RowFilePreviewQuery["previewRows"];
type Mapping = Preview["mapping"];

/** A file that the server can read, with the number of its rows. */
export interface ReadableFile {
  file: RowFileInput;
  count: number;
}

const USES = [
  { value: "input", label: "Input" },
  { value: "expectedOutput", label: "Expected output" },
  { value: "expectedField", label: "Field of the expected output" },
  { value: "chat", label: "Chat, ending in the answer" },
  { value: "metadata", label: "Metadata" },
  { value: "unused", label: "Leave out" },
] as const;

const USES_OF_SPLIT = USES.map((use) => (use.value === "unused" ? { ...use, label: "Split" } : use));

type Use = (typeof USES)[number]["value"];

const TYPING_PAUSE_MS = 400;

const ENCODINGS = [
  { value: "", label: "UTF-8, UTF-16 or Windows-1252" },
  { value: "windows-1252", label: "Western European (Windows-1252)" },
  { value: "mac-roman", label: "Western European (Mac)" },
  { value: "windows-1250", label: "Central European (Windows-1250)" },
  { value: "windows-1257", label: "Baltic (Windows-1257)" },
  { value: "windows-1251", label: "Cyrillic (Windows-1251)" },
  { value: "koi8-r", label: "Cyrillic (KOI8-R)" },
  { value: "windows-1253", label: "Greek (Windows-1253)" },
  { value: "windows-1254", label: "Turkish (Windows-1254)" },
  { value: "windows-1255", label: "Hebrew (Windows-1255)" },
  { value: "windows-1256", label: "Arabic (Windows-1256)" },
  { value: "cp874", label: "Thai (Windows-874)" },
  { value: "gb18030", label: "Simplified Chinese (GBK)" },
  { value: "cp950", label: "Traditional Chinese (Big5)" },
  { value: "cp932", label: "Japanese (Shift-JIS)" },
  { value: "euc-jp", label: "Japanese (EUC-JP)" },
  { value: "cp949", label: "Korean (EUC-KR)" },
];

const SUMMARY_ROWS = [
  { value: "", label: "Choose…", disabled: true },
  { value: "SKIP", label: "Skip: leave them out" },
  { value: "KEEP", label: "Keep: they are cases" },
] as const;

/** For rows that look like totals, units or footnotes. `skipped` has the lines that were left out. */
export function SummaryRowsChoice(props: {
  value?: SummaryRows;
  skipped?: readonly number[];
  onChange: (value: SummaryRows) => void;
}) {
  const { value, skipped = [], onChange } = props;
  return (
    <Select
      label="Summary rows"
      hint={
        skipped.length
          ? `Left out: ${skipped.length > 1 ? "lines" : "line"} ${skipped.join(", ")}.`
          : undefined
      }
      options={SUMMARY_ROWS}
      value={value ?? ""}
      onChange={(choice) => choice && onChange(choice)}
    />
  );
}

/** The header that the expected output is, or is a nested field of. */
function headerOfExpected(headers: string[], { expectedOutput }: Mapping): string | undefined {
  return (
    headers.find((header) => header === expectedOutput) ??
    headers.find((header) => expectedOutput?.startsWith(`${header}.`))
  );
}

function purposeOf(headers: string[], mapping: Mapping, header: string): Use {
  if (mapping.chat === header) return "chat";
  if (headerOfExpected(headers, mapping) === header) return "expectedOutput";
  if (mapping.expectedFields?.includes(header)) return "expectedField";
  if (mapping.metadata.includes(header)) return "metadata";
  return mapping.input.includes(header) ? "input" : "unused";
}

/** The whole mapping, with `use` for `header` if one is given. */
function remapped(
  headers: string[],
  mapping: Mapping,
  header?: string,
  use?: Use,
): Mapping & { unused: string[] } {
  const uses = new Map(headers.map((one) => [one, one === header ? use : purposeOf(headers, mapping, one)]));
  const having = (...wanted: Use[]) => headers.filter((one) => wanted.some((each) => each === uses.get(one)));
  const only = (wanted: Use) => (use === wanted ? header : having(wanted)[0]) ?? null;
  // An expected object takes the place of any other expected output, and the latest choice wins.
  const fields = use === "expectedOutput" || use === "chat" ? [] : having("expectedField");
  const [expected, chat] = fields.length ? [null, null] : [only("expectedOutput"), only("chat")];
  const input = having("input", "chat").filter((one) => one === chat || uses.get(one) === "input");
  const metadata = having("metadata");
  const unused = headers.filter((one) => ![...input, ...metadata, ...fields, expected].includes(one));
  const same = expected === (headerOfExpected(headers, mapping) ?? null);
  const answer = { expectedOutput: same ? mapping.expectedOutput : expected, anyOf: same && mapping.anyOf };
  return {
    ...mapping,
    ...answer,
    expectedFields: fields.length ? fields : null,
    input,
    metadata,
    chat,
    unused,
  };
}

interface Asked {
  source?: File;
  encoding?: string;
  summaryRows?: SummaryRows;
  mapping?: HeaderMappingInput;
  shown?: Mapping;
  options?: TypedOptions;
  /** The last change was a keystroke, and more may follow. */
  typing?: boolean;
}

interface Props {
  /** A file that was dropped. */
  initial?: File;
  /** Whether a lone input header becomes the input itself, which `{{input}}` and the header both read. */
  bareInput?: boolean;
  /** Whether a header `split` that has no other use names each row's split. */
  forDataset?: boolean;
  /** Called with null while there is nothing that could be imported. It must keep its identity. */
  onChange: (readable: ReadableFile | null) => void;
}

/** Chooses a row file, shows how the server reads it, and maps its headers. */
export function RowFilePicker({ initial, bareInput = false, forDataset = false, onChange }: Props) {
  const [asked, setAsked] = useState<Asked>({ source: initial });
  const [answer, setAnswer] = useState<{ to: Asked; preview?: Preview; failure?: unknown }>();

  const sent = useSentFile(asked.source);
  const { content } = sent;
  const reading = useRef<Promise<unknown>>(Promise.resolve());

  useEffect(() => {
    const { source, encoding, summaryRows, options = {} } = asked;
    onChange(null);
    if (!content) return;
    let wanted = true;
    const always = { bareInput, keepHeader: true, detectShape: true };
    const mapping = { ...asked.mapping, ...asMapping(options, asked.mapping), ...always };
    const file = { ...content, encoding, summaryRows, mapping };
    async function read() {
      if (!wanted) return;
      try {
        const { previewRows: preview } = await query(RowFilePreviewDocument, { file, forDataset });
        if (!(wanted as boolean)) return;
        setAnswer({ to: asked, preview });
        if (!preview.refusal) onChange({ file, count: preview.count });
      } catch (error) {
        if (!(wanted as boolean)) return;
        setAnswer((old) => ({
          to: asked,
          preview: old && old.to.source === source && old.to.encoding === encoding ? old.preview : undefined,
          failure: error,
        }));
      }
    }
    // A large file takes seconds to read, so the changes made meanwhile are asked about as one.
    const ask = () => (reading.current = content.uploadId ? reading.current.then(read) : read());
    const timer = setTimeout(() => void ask(), asked.typing ? TYPING_PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, content, bareInput, forDataset, onChange]);

  const { preview, failure } = answer && answer.to.source === asked.source ? answer : {};
  const mapping =
    answer?.to === asked && !failure && !preview?.refusal
      ? preview?.mapping
      : (asked.shown ?? preview?.mapping);
  const { source, encoding, summaryRows, options = {} } = asked;
  const headers = preview?.headers ?? [];
  const expected = mapping && headerOfExpected(headers, mapping);
  const nested = preview?.nestedFields.filter((path) => path.startsWith(`${expected ?? ""}.`)) ?? [];
  const lacksHeader = preview?.refusal?.code === "NO_HEADER";
  const remap = (shown: Mapping) => setAsked({ ...asked, mapping: shown, shown, typing: false });
  const typed = {
    value: options,
    onChange: (changes: TypedOptions) => {
      // Other column names leave nothing of the mapping but its sheet.
      const kept = "headers" in changes && { mapping: { sheet: asked.mapping?.sheet }, shown: undefined };
      // The server's own choice of `anyOf` has to be stated before a separator can go with it.
      const stated = "separator" in changes &&
        mapping && { mapping: remapped(headers, mapping), shown: mapping };
      setAsked({ ...asked, ...kept, ...stated, options: { ...options, ...changes }, typing: true });
    },
  };
  // A text file that was read can still be in another encoding, which only its reader sees.
  const offersEncoding = !!encoding || hasCode(failure, "BAD_ENCODING") || preview?.sheets.length === 0;

  return (
    <>
      <label className={source ? "file-drop chosen" : "file-drop"}>
        <FileUp aria-hidden />
        <strong>{source?.name ?? "Drop a file here, or choose one"}</strong>
        <span className="muted">
          {source
            ? "Choose another file"
            : "CSV, TSV, xlsx, JSON, JSON Lines, YAML or Parquet, gzipped or not"}
        </span>
        <input
          type="file"
          aria-label="Row file"
          onChange={({ target }) => target.files?.[0] && setAsked({ source: target.files[0] })}
        />
      </label>
      {sent.share !== undefined && (
        <div>
          <progress aria-label="Upload" value={sent.share} />
          <p className="note">Uploading: {percent(sent.share)}</p>
        </div>
      )}
      {!!sent.failure && (
        <Notice tone="bad" actions={<Button onClick={sent.retry}>Try again</Button>}>
          {messageOf(sent.failure)}
        </Notice>
      )}
      {!!failure && <Notice tone="bad">{messageOf(failure)}</Notice>}
      {!failure && preview?.refusal && <Notice tone="bad">{preview.refusal.message}</Notice>}
      {offersEncoding && (
        <Select
          label="Encoding"
          hint={
            preview?.guessedEncoding
              ? `Not UTF-8, so read as ${preview.guessedEncoding}. If letters look wrong, choose another.`
              : undefined
          }
          options={ENCODINGS}
          value={encoding ?? ""}
          onChange={(name) => setAsked({ source, summaryRows, options, encoding: name || undefined })}
        />
      )}
      {(summaryRows ?? hasCode(failure, "SUMMARY_ROW")) && (
        <SummaryRowsChoice
          value={summaryRows}
          skipped={preview?.skippedLines}
          onChange={(choice) => setAsked({ ...asked, summaryRows: choice })}
        />
      )}
      {content && !preview && !failure && <Spinner />}
      {preview && mapping && (
        <>
          {preview.sheets.length > 1 && (
            <Select
              label="Sheet"
              options={preview.sheets.map((name) => ({ value: name, label: name }))}
              value={asked.mapping?.sheet ?? mapping.sheet ?? ""}
              onChange={(sheet) => setAsked({ source, mapping: { sheet } })}
            />
          )}
          {preview.paths.length > 1 && (
            <Select
              label="List of rows"
              options={[
                { value: "", label: "Choose…", disabled: true },
                ...preview.paths.map((path) => ({ value: path, label: path })),
              ]}
              value={asked.mapping?.path ?? mapping.path ?? ""}
              onChange={(path) => setAsked({ source, encoding, options, mapping: { path } })}
            />
          )}
          {headers.length > 0 && (
            <Section title="What each header holds">
              <div className="header-mapping">
                {headers.map((header) => (
                  <Select
                    key={header}
                    label={header}
                    options={forDataset && header.trim().toLowerCase() === "split" ? USES_OF_SPLIT : USES}
                    value={purposeOf(headers, mapping, header)}
                    onChange={(use) => remap(remapped(headers, mapping, header, use))}
                  />
                ))}
                {expected && nested.length > 0 && (
                  <Select
                    label={`Field of ${expected}`}
                    options={[expected, ...nested].map((path) => ({ value: path, label: path }))}
                    value={mapping.expectedOutput ?? ""}
                    onChange={(expectedOutput) => remap({ ...remapped(headers, mapping), expectedOutput })}
                  />
                )}
              </div>
            </Section>
          )}
          {expected && (
            <Checkbox
              label="The expected output lists several acceptable answers"
              value={mapping.anyOf}
              onChange={(anyOf) => remap({ ...remapped(headers, mapping), anyOf })}
            />
          )}
        </>
      )}
      {(preview ?? !!failure) && (
        // It opens by itself for a refusal that one of its fields can settle, and stays open after.
        <details
          className="file-options"
          ref={(details) => {
            if (details && (lacksHeader || hasCode(failure, "LIMIT_EXCEEDED"))) details.open = true;
          }}
        >
          <summary>More options</summary>
          {preview?.isTable !== false && <ColumnNames {...typed} />}
          <div className="header-mapping">
            <AnswerOptions {...typed} anyOf={!!mapping?.anyOf} />
            <RowChoice {...typed} />
          </div>
        </details>
      )}
      {content?.uploadId && preview && answer?.to !== asked && <Spinner />}
      {preview && !preview.refusal && (
        <Section
          title={
            preview.count > preview.rows.length
              ? `The first ${preview.rows.length} of ${plural(preview.count, "row")}`
              : plural(preview.count, "row")
          }
        >
          <div className="file-preview">
            <Table
              label="Preview"
              items={preview.rows}
              keyOf={(_, at) => at}
              columns={[
                { header: "Line", kind: "number", cell: (row) => row.line },
                { header: "Input", cell: (row) => <RowValue value={row.input} /> },
                { header: "Expected output", cell: (row) => <RowValue value={row.expectedOutput} /> },
                { header: "Metadata", cell: (row) => <RowValue value={row.metadata} /> },
              ]}
            />
          </div>
        </Section>
      )}
    </>
  );
}
