import { Checkbox } from "../../ui/fields";

export function toggled(chosen: readonly string[], name: string, on: boolean): string[] {
  return [...chosen.filter((one) => one !== name), ...(on ? [name] : [])];
}

interface Props {
  label: string;
  options: readonly { name: string; hint?: string; disabled?: boolean }[];
  value: readonly string[];
  onChange: (value: string[]) => void;
}

/** Any number of a few names. */
export function Choices({ label, options, value, onChange }: Props) {
  return (
    <fieldset>
      <legend className="settings-legend">{label}</legend>
      <div className={options.some(({ hint }) => hint) ? "settings-explained" : "settings-choices"}>
        {options.map(({ name, ...option }) => (
          <Checkbox
            key={name}
            label={name}
            {...option}
            value={value.includes(name)}
            onChange={(on) => onChange(toggled(value, name, on))}
          />
        ))}
      </div>
    </fieldset>
  );
}
