import { splitTemplate } from "../text/template";
import { useSteadyCaret } from "../ui/useSteadyCaret";

/** A template with its variables marked. */
export function TemplateText({ source }: { source: string }) {
  return splitTemplate(source).map(({ text, variable }, at) =>
    variable ? (
      <mark key={at} className="variable">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}

interface EditorProps {
  label: string;
  value: string;
  placeholder?: string;
  onChange: (value: string) => void;
}

/** A plain text area over a marked copy of its text, which also gives it its height. */
export function TemplateEditor({ label, value, placeholder, onChange }: EditorProps) {
  const caret = useSteadyCaret(value);
  return (
    <div className="template-editor">
      <div aria-hidden>
        <TemplateText source={value} />
        {"\n"}
      </div>
      <textarea
        aria-label={label}
        {...{ value, placeholder }}
        {...caret}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
