import type { Key, ReactNode } from "react";

export interface TableColumn<Item> {
  header: string;
  cell: (item: Item, index: number) => ReactNode;
  /** `number` aligns to the right; `actions` also hides the header and takes the least room. */
  kind?: "number" | "actions";
}

interface Props<Item> {
  label: string;
  columns: readonly TableColumn<Item>[];
  items: readonly Item[];
  keyOf: (item: Item, index: number) => Key;
  /** It is narrow enough to stay a table on a phone, where other tables' rows become cards. */
  narrow?: boolean;
}

export function Table<Item>({ label, columns, items, keyOf, narrow }: Props<Item>) {
  return (
    <div className={narrow ? "table narrow" : "table stacks"} role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, kind }, at) => (
              <th key={at} scope="col" className={kind}>
                {kind === "actions" ? <span className="visually-hidden">{header}</span> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, index) => (
            <tr key={keyOf(item, index)}>
              {columns.map(({ header, cell, kind }, at) => (
                <td key={at} className={kind} data-header={header}>
                  {cell(item, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
