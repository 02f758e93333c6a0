/** Putting images and PDFs into a row. */

import { type DragEvent, useState } from "react";
import { fetchWithKey } from "../../../api/files";
import type { BoardRowFragment, BoardSetupFragment } from "../../../api/generated";
import { useCan } from "../../../api/session";
import { keepUntilDone } from "../../../edits/submit";
import { MEDIA_TYPES } from "../../../parts/attachments/sources";
import { isObject, keyOf } from "../../../text/json";
import { missingFields } from "../../../text/template";
import { toast } from "../../../ui/toasts";
import type { BoardModel } from "../state/BoardModel";
import { fieldsOf } from "./edits";

const FIRST_FIELD = "image";

export function attachedFields({ columns }: BoardSetupFragment): string[] {
  return missingFields(columns.flatMap(({ attachments }) => attachments ?? []));
}

/** Any kind of image counts, so that one which is not taken is refused as an image, not as a file of rows. */
export function carriesAttachments({ dataTransfer }: DragEvent): boolean {
  return [...dataTransfer.items].some(
    ({ kind, type }) => kind === "file" && (type.startsWith("image/") || MEDIA_TYPES.includes(type)),
  );
}

async function upload(file: File, signal: AbortSignal): Promise<string> {
  const path = `/api/v1/attachments?name=${encodeURIComponent(file.name)}`;
  const response = await fetchWithKey(path, { method: "POST", body: file, signal });
  return ((await response.json()) as { reference: string }).reference;
}

function withFiles(row: BoardRowFragment, names: string[], value: unknown): unknown {
  const { input } = row;
  if (!isObject(input) && names[0] === "input") return value;
  const fields = input === "" ? {} : fieldsOf(row);
  const keys = names.map(
    (name) => Object.keys(fields).find((key) => !missingFields([name], [key]).length) ?? keyOf(name),
  );
  return { ...fields, [keys.find((key) => !fields[key]) ?? keys[0] ?? FIRST_FIELD]: value };
}

/** Without `field`, they go into the first empty one of those that the columns send. */
export function attach(model: BoardModel, row: BoardRowFragment, files: File[], field?: string): void {
  keepUntilDone(`Row ${row.index + 1}`, files.map(({ name }) => name).join("\n"), async (abandoned) => {
    put(model, row, await Promise.all(files.map((file) => upload(file, abandoned))), field);
  });
}

function put({ editor, rows }: BoardModel, row: BoardRowFragment, references: string[], field?: string) {
  // The row may have been edited during the upload.
  const shown = editor.rowDraft(row).over(rows.find(row.id) ?? row);
  const sent = attachedFields(editor.board.get());
  const names = field ? [field] : sent.length ? sent : [FIRST_FIELD];
  editor.history.endStep();
  editor.editRow(shown, { input: withFiles(shown, names, references[1] ? references : references[0]) });
  if (!sent.length) toast(`To send it, open a column and tick \`${names[0]}\` under Attachments.`);
}

export function useAttachmentDrop(model: BoardModel, row: BoardRowFragment | undefined) {
  const [hovering, setHovering] = useState(false);
  const [editable, readable] = [useCan("playground.update"), useCan("dataset.read_body")];
  if (!row || !editable || !readable) return {};
  return {
    "data-attaching": hovering || undefined,
    onDragOver: (event: DragEvent) => setHovering(carriesAttachments(event)),
    onDragLeave: () => setHovering(false),
    onDrop: (event: DragEvent) => {
      setHovering(false);
      if (!carriesAttachments(event)) return;
      event.preventDefault();
      attach(model, row, [...event.dataTransfer.files]);
    },
  };
}
