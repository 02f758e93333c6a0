import { asText, isObject } from "../text/json";
import { sourcesIn, sourcesOf } from "./attachments/sources";
import { Thumbnails } from "./attachments/Thumbnails";
import { contentText } from "./Messages";
import { ownInput } from "./ownInput";

const MOST_CHARACTERS = 400;
const MOST_FIELDS = 8;
const MOST_FILES = 3;

/** The start of a row's input, expected output or metadata: text, or a line for each field. */
export function RowValue({ value: stored }: { value: unknown }) {
  const value = ownInput(stored);
  const sources = sourcesIn(value).slice(0, MOST_FILES);
  if (!sources.length) return <Texts value={value} />;
  const others = isObject(value) ? Object.entries(value).filter(([, item]) => !sourcesOf(item).length) : [];
  return (
    <div className="with-thumbnails">
      <Thumbnails sources={sources} />
      <Texts value={Object.fromEntries(others)} />
    </div>
  );
}

/** Of a conversation, the user's last message: its start is often the same system prompt in every row. */
function fieldText(value: unknown): string {
  const messages = Array.isArray(value) ? value.filter(isObject) : [];
  const asked = messages.findLast(({ role, content }) => role === "user" && content);
  if (!asked) return asText(value);
  return `${messages.length > 1 ? `(${messages.length}) … ` : ""}${contentText(asked.content)}`;
}

function Texts({ value }: { value: unknown }) {
  const answers = isObject(value) && Object.keys(value).length === 1 && value.any_of;
  if (Array.isArray(answers))
    return (
      <div className="row-value text" dir="auto">
        <span className="muted">any of</span> {answers.map(asText).join(" | ").slice(0, MOST_CHARACTERS)}
      </div>
    );
  if (!isObject(value))
    return (
      <div className="row-value text" dir="auto">
        {asText(value).slice(0, MOST_CHARACTERS)}
      </div>
    );
  const fields = Object.entries(value).slice(0, MOST_FIELDS);
  return (
    <div className="row-value">
      {fields.map(([name, item]) => (
        <div key={name} className={fields.length > 1 ? "truncate" : "text"}>
          <span className="muted">{name}</span> {fieldText(item).slice(0, MOST_CHARACTERS)}
        </div>
      ))}
    </div>
  );
}
