import { asText, isObject } from "../text/json";

const MOST_CHARACTERS = 400;
const MOST_FIELDS = 8;

/** The start of a row's input, expected output or metadata: text, or a line for each field. */
export function RowValue({ value }: { value: unknown }) {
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
          <span className="muted">{name}</span> {asText(item).slice(0, MOST_CHARACTERS)}
        </div>
      ))}
    </div>
  );
}
