import { useMemo } from "react";
import { wordDiff } from "../text/diff";
import { LongText } from "./LongText";

const TAGS = { same: "span", added: "ins", removed: "del" } as const;

export function WordDiff({ before, after }: { before: string; after: string }) {
  const parts = useMemo(() => wordDiff(before, after), [before, after]);
  if (before === after) return <p className="block muted">The two are the same, word for word.</p>;
  if (!parts) {
    return (
      <>
        <p className="note">The two have too little in common for a word diff.</p>
        <LongText text={after} />
      </>
    );
  }
  return (
    <p className="block text word-diff">
      {parts.map(({ text, change }, at) => {
        const Tag = TAGS[change];
        return <Tag key={at}>{text}</Tag>;
      })}
    </p>
  );
}
