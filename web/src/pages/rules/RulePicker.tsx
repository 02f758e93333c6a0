import { RuleChoicesDocument, type RuleChoiceFragment } from "../../api/generated";
import { useSearch } from "../../parts/useSearch";
import { Picker } from "../../ui/Picker";

interface Props {
  value: RuleChoiceFragment | undefined;
  onChange: (rule: RuleChoiceFragment) => void;
}

const STATEMENT_CHARACTERS = 300;

export function RulePicker({ value, onChange }: Props) {
  const search = useSearch(RuleChoicesDocument, {}, ({ rules }) => rules);
  const none = !search.pending && !search.long && !search.items.length;
  return (
    <Picker
      label="Rule"
      required
      hint={
        none
          ? "There is no rule yet. Write one under Rules."
          : value?.statement.slice(0, STATEMENT_CHARACTERS)
      }
      search={search}
      options={search.items.map(({ id, name }) => ({ value: id, label: name }))}
      value={value?.id ?? ""}
      valueLabel={value?.name ?? "Choose a rule"}
      onChange={(id) => {
        const rule = search.items.find((one) => one.id === id);
        if (rule) onChange(rule);
      }}
    />
  );
}
