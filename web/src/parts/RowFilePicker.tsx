import { FileUp } from "lucide-react";
import { useEffect, useState } from "react";
import { query } from "../api/client";
import { messageOf } from "../api/errors";
import {
  type HeaderMappingInput,
  type RowFileInput,
  RowFilePreviewDocument,
  type RowFilePreviewQuery,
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

function purposeOf(mapping: Mapping, header: string): Use {
  if (mapping.expectedOutput === header) return "expectedOutput";
  if (mapping.metadata.includes(header)) return "metadata";
  return mapping.input.includes(header) ? "input" : "unused";
}

function remapped({ headers }: Preview, mapping: Mapping, header: string, use: Use): Mapping {
  const having = (wanted: Use) =>
    headers.filter((one) => (one === header ? use : purposeOf(mapping, one)) === wanted);
  const expectedOutput = use === "expectedOutput" ? header : (having("expectedOutput")[0] ?? null);
  return { ...mapping, input: having("input"), metadata: having("metadata"), expectedOutput };
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^.*base64,|^data:$/, ""));
    reader.onerror = () => reject(new Error(`The browser could not read ${file.name}.`));
    reader.readAsDataURL(file);
  });
}

interface Props {
  /** A file that was dropped. */
  initial?: File;
  /** Whether a lone input header becomes the input itself, for `{{input}}`, rather than a field of it. */
  bareInput?: boolean;
  /** Whether a header `split` that has no other use names each row's split. */
  forDataset?: boolean;
  /** Called with null while there is nothing that could be imported. It must keep its identity. */
  onChange: (readable: ReadableFile | null) => void;
}

/** Chooses a row file, shows how the server reads it, and maps its headers. */
export function RowFilePicker({ initial, bareInput = false, forDataset = false, onChange }: Props) {
  const [asked, setAsked] = useState<{ source?: File; mapping?: HeaderMappingInput; shown?: Mapping }>({
    source: initial,
  });
  const [answer, setAnswer] = useState<{ to: typeof asked; preview?: Preview; failure?: string }>();

  useEffect(() => {
    const { source } = asked;
    if (!source) return;
    let wanted = true;
    onChange(null);
    void (async () => {
      try {
        const file = {
          name: source.name,
          base64: await base64Of(source),
          mapping: { ...asked.mapping, bareInput },
        };
        const { previewRows: preview } = await query(RowFilePreviewDocument, { file, forDataset });
        if (!(wanted as boolean)) return;
        setAnswer({ to: asked, preview });
        onChange({ file, count: preview.count });
      } catch (error) {
        if (!(wanted as boolean)) return;
        setAnswer((old) => ({
          to: asked,
          preview: old?.to.source === source ? old.preview : undefined,
          failure: messageOf(error),
        }));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [asked, bareInput, forDataset, onChange]);

  const { preview, failure } = answer && answer.to.source === asked.source ? answer : {};
  const mapping = answer?.to === asked && !failure ? preview?.mapping : (asked.shown ?? preview?.mapping);
  const { source } = asked;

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
      {failure && <Notice tone="bad">{failure}</Notice>}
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
                    setAsked({ source, mapping: shown, shown });
                  }}
                />
              ))}
            </div>
          </Section>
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
        </>
      )}
    </>
  );
}
