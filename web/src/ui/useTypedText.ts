import { useState } from "react";
import { sameJson } from "../text/json";

/** Props for a field whose text stands for `value`. It stays as typed, until an edit from elsewhere arrives. */
export function useTypedText(
  value: unknown,
  onChange: (value: unknown) => void,
  { read, write }: { read: (text: string) => unknown; write: (value: unknown) => string },
) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed !== undefined && sameJson(read(typed), value) ? typed : write(value),
    onChange: (text: string) => {
      setTyped(text);
      onChange(read(text));
    },
  };
}
