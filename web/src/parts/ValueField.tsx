import { useState } from "react";
import { asText } from "../text/json";
import { JsonField, TextArea } from "../ui/fields";

interface Props {
  label: string;
  value: unknown;
  asJson: boolean;
  onChange: (value: unknown) => void;
}

/** Text stays text and JSON stays JSON, so that editing never changes a value's type by accident. */
export function ValueField({ label, value, asJson, onChange }: Props) {
  const [structured] = useState(value != null && typeof value !== "string");
  if (asJson || structured || (value != null && typeof value !== "string"))
    return <JsonField rows={8} {...{ label, value, onChange }} />;
  return <TextArea label={label} rows={4} value={asText(value)} onChange={onChange} />;
}
