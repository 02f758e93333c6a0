import { Checkbox, TextArea } from "../../ui/fields";

function readHeaders(text: string) {
  return text.split("\n").flatMap((line, at) => {
    const colon = line.indexOf(":");
    if (!line.trim()) return [];
    if (colon < 1) throw new Error(`Line ${at + 1} of the headers must read \`Name: value\`.`);
    return { name: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() };
  });
}

/** The input's field for what was typed. An empty text keeps the stored headers, and null removes them. */
export function headersOf(text: string | null | undefined) {
  return text === null || text?.trim() ? { headers: readHeaders(text ?? "") } : {};
}

interface Props {
  storedNames?: string[] | null;
  /** Whether the address has been changed, which drops the stored headers. */
  moved: boolean;
  value: string | null;
  onChange: (text: string | null) => void;
}

export function SecretHeaders({ storedNames, moved, value, onChange }: Props) {
  const stored = storedNames?.join(", ");
  const hint = !stored
    ? "One on each line. They are stored encrypted, and never shown again."
    : !moved
      ? `Leave it empty to keep ${stored}.`
      : `Headers go only to the address that they were given for, so enter ${stored} again.`;
  return (
    <>
      <TextArea
        label="Secret headers"
        className="mono"
        rows={2}
        spellCheck={false}
        placeholder="Authorization: Bearer …"
        hint={hint}
        required={moved && !!stored}
        disabled={value === null}
        value={value ?? ""}
        onChange={onChange}
      />
      {stored && (
        <Checkbox
          label="Remove the headers"
          value={value === null}
          onChange={(drop) => onChange(drop ? null : "")}
        />
      )}
    </>
  );
}
