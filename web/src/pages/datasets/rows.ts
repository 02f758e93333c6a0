import { query } from "../../api/client";
import { downloadFrom } from "../../api/files";
import {
  CurrentRowsDocument,
  type CurrentRowsQueryVariables,
  VersionRowsDocument,
} from "../../api/generated";
import { isObject } from "../../text/json";
import type { RowSource } from "./choices";

export function rowsQuery(
  { datasetId, versionId, split }: RowSource,
  page: Omit<CurrentRowsQueryVariables, "id"> = {},
) {
  return [
    versionId ? VersionRowsDocument : CurrentRowsDocument,
    { id: versionId || datasetId, split: split || null, ...page },
  ] as const;
}

/** A first prompt for rows with inputs like this one. */
export function templateFor(input: unknown): string {
  const fields = isObject(input) ? Object.keys(input) : [];
  if (fields.length > 1) return fields.map((name) => `${name}: {{${name}}}`).join("\n");
  return `{{${fields[0] ?? "input"}}}`;
}

export async function firstInput(source: RowSource): Promise<unknown> {
  const { holder } = await query(...rowsQuery(source));
  if (!holder) throw new Error("The dataset has been deleted.");
  return holder.rows.nodes[0]?.input;
}

export async function exportRows(name: string, { datasetId, versionId, split }: RowSource, format: string) {
  const narrowing = new URLSearchParams({
    ...(versionId && { version_id: versionId }),
    ...(split && { split }),
  });
  await downloadFrom(
    `/api/v1/datasets/${datasetId}/rows.${format}?${narrowing.toString()}`,
    `${name}.${format}`,
  );
}
