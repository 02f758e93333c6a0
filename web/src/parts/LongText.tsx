import { useState } from "react";
import { count } from "../text/format";
import { Button } from "../ui/Button";

// Laying out megabytes of text holds the page up for seconds.
const SHOWN_AT_FIRST = 20_000;

export function LongText({ text, most = SHOWN_AT_FIRST }: { text: string; most?: number }) {
  const [whole, setWhole] = useState(false);
  const cut = !whole && text.length > most;
  return (
    <>
      <p className="block text" dir="auto">
        {cut ? `${text.slice(0, most)}…` : text}
      </p>
      {cut && (
        <Button small onClick={() => setWhole(true)}>
          Show all {count(text.length)} characters
        </Button>
      )}
    </>
  );
}
