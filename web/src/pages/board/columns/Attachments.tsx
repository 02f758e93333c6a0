import { missingFields } from "../../../text/template";
import { Checkbox } from "../../../ui/fields";
import { Section } from "../../../ui/Page";

interface Props {
  /** The fields that the rows have. */
  offered: string[];
  value: string[];
  onChange: (value: string[]) => void;
}

export function Attachments({ offered, value, onChange }: Props) {
  const names = offered.length ? offered : ["input"];
  const fits = (name: string, other: string) => !missingFields([name], [other]).length;
  return (
    <Section title="Attachments">
      <p className="note">The fields to send as images or PDFs. Drop a file on a row to put it there.</p>
      {[...names, ...missingFields(value, names)].map((name) => (
        <Checkbox
          key={name}
          label={`Attach ${name}`}
          value={value.some((one) => fits(one, name))}
          onChange={(sent) => onChange(sent ? [...value, name] : value.filter((one) => !fits(one, name)))}
        />
      ))}
    </Section>
  );
}
