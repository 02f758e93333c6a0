import { asText } from "../text/json";
import { Section } from "../ui/Page";
import { sourcesIn } from "./attachments/sources";
import { Thumbnails } from "./attachments/Thumbnails";
import { LongText } from "./LongText";

/** A section for each value that is not empty. */
export function Values({ values }: { values: Record<string, unknown> }) {
  return Object.entries(values).map(([title, value]) => {
    const text = asText(value, 2);
    if (!text || (typeof value !== "string" && ["{}", "[]"].includes(text))) return null;
    return (
      <Section key={title} title={title}>
        <div className={typeof value === "string" ? "stack tight" : "stack tight mono"}>
          <Thumbnails large sources={sourcesIn(value)} />
          <LongText text={text} />
        </div>
      </Section>
    );
  });
}
