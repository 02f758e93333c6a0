import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { query } from "../api/client";
import { hasCode, messageOf } from "../api/errors";
import { base64Of } from "../api/files";
import {
  type HeaderMappingInput,
  type RowFileInput,
  RowFilePreviewDocument,
  type RowFilePreviewQuery,
  type SummaryRows,
} from "../api/generated";
import { plural } from "../text/format";
import { Select } from "../ui/fields";
import { Spinner } from "../ui/Loaded";
import { Notice } from "../ui/Notice";
import { Section } from "../ui/Page";
import { Table } from "../ui/Table";
import { RowValue } from "./RowValue";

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
  { value: "metadata", label: "Metadata" },
  { value: "unused", label: "Leave out" },
] as const;

const USES_OF_SPLIT = USES.map((use) => (use.value === "unused" ? { ...use, label: "Split" } : use));

type Use = (typeof USES)[number]["value"];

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

function purposeOf(mapping: Mapping, header: string): Use {
  if (mapping.expectedOutput === header) return "expectedOutput";
  if (mapping.metadata.includes(header)) return "metadata";
  return mapping.input.includes(header) ? "input" : "unused";
}

function remapped(
  { headers }: Preview,
  mapping: Mapping,
  header: string,
  use: Use,
): Mapping & { unused: string[] } {
  const having = (wanted: Use) =>
    headers.filter((one) => (one === header ? use : purposeOf(mapping, one)) === wanted);
  const expectedOutput = use === "expectedOutput" ? header : (having("expectedOutput")[0] ?? null);
  const [input, metadata] = [having("input"), having("metadata")];
  const unused = headers.filter((one) => ![...input, ...metadata, expectedOutput].includes(one));
  return { ...mapping, input, metadata, expectedOutput, unused };
}

interface Asked {
  source?: File;
  encoding?: string;
  summaryRows?: SummaryRows;
  mapping?: HeaderMappingInput;
  shown?: Mapping;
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

  useEffect(() => {
    const { source, encoding, summaryRows } = asked;
    if (!source) return;
    let wanted = true;
    onChange(null);
    void (async () => {
      try {
        const file = {
          name: source.name,
          base64: await base64Of(source),
          encoding,
          summaryRows,
          mapping: { ...asked.mapping, bareInput, keepHeader: true },
        };
        const { previewRows: preview } = await query(RowFilePreviewDocument, { file, forDataset });
        if (!(wanted as boolean)) return;
        setAnswer({ to: asked, preview });
        if (!preview.refusal) onChange({ file, count: preview.count });
      } catch (error) {
        if (!(wanted as boolean)) return;
        setAnswer((old) => ({
          to: asked,
          preview: old?.to.source === source && old.to.encoding === encoding ? old.preview : undefined,
          failure: error,
        }));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [asked, bareInput, forDataset, onChange]);

  const { preview, failure } = answer && answer.to.source === asked.source ? answer : {};
  const mapping =
    answer?.to === asked && !failure && !preview?.refusal
      ? preview?.mapping
      : (asked.shown ?? preview?.mapping);
  const { source, encoding, summaryRows } = asked;
  // A text file that was read can still be in another encoding, which only its reader sees.
  const offersEncoding = !!encoding || hasCode(failure, "BAD_ENCODING") || preview?.sheets.length === 0;

  return (
    <>
      <label className={source ? "file-drop chosen" : "file-drop"}>
        <FileUp aria-hidden />
        <strong>{source?.name ?? "Drop a file here, or choose one"}</strong>
        <span className="muted">{source ? "Choose another file" : "CSV, TSV, xlsx, JSON or JSON Lines"}</span>
        <input
          type="file"
          aria-label="Row file"
          onChange={({ target }) => target.files?.[0] && setAsked({ source: target.files[0] })}
        />
      </label>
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
          onChange={(name) => setAsked({ source, summaryRows, encoding: name || undefined })}
        />
      )}
      {(summaryRows ?? hasCode(failure, "SUMMARY_ROW")) && (
        <SummaryRowsChoice
          value={summaryRows}
          skipped={preview?.skippedLines}
          onChange={(choice) => setAsked({ ...asked, summaryRows: choice })}
        />
      )}
      {source && !preview && !failure && <Spinner />}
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
          <Section title="What each header holds">
            <div className="header-mapping">
              {preview.headers.map((header) => (
                <Select
                  key={header}
                  label={header}
                  options={forDataset && header.trim().toLowerCase() === "split" ? USES_OF_SPLIT : USES}
                  value={purposeOf(mapping, header)}
                  onChange={(use) => {
                    const shown = remapped(preview, mapping, header, use);
                    setAsked({ ...asked, mapping: shown, shown });
                  }}
                />
              ))}
            </div>
          </Section>
          {!preview.refusal && (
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
      )}
    </>
  );
}
