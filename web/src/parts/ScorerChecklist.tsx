import { ScorerListDocument } from "../api/generated";
import { Checkbox } from "../ui/fields";
import { SearchInput, SearchNote } from "../ui/Picker";
import { useSearch } from "./useSearch";

export interface ScorerChoice {
  id: string;
  name: string;
  version: number;
  paid: boolean;
  usable: boolean;
}

interface Props {
  value: ScorerChoice[];
  onChange: (value: ScorerChoice[]) => void;
}

/** Any number of the saved scorers. Those that are ticked stay in view during a search. */
export function ScorerChecklist({ value, onChange }: Props) {
  const search = useSearch(ScorerListDocument, {}, ({ list }) => list);
  const unlisted = value.filter(({ id }) => !search.items.some((one) => one.id === id));
  const shown = [...unlisted, ...search.items];
  if (!shown.length && !search.text && !search.pending && !search.failure)
    return <p className="muted">There is no scorer yet. Make one under Scorers on a board.</p>;
  return (
    <div className="stack tight">
      {search.long && <SearchInput label="Search scorers" search={search} />}
      <div className="checklist">
        {shown.map((scorer) => {
          const others = value.filter(({ id }) => id !== scorer.id);
          const ticked = others.length < value.length;
          return (
            <Checkbox
              key={scorer.id}
              label={`${scorer.name} (v${scorer.version}${scorer.paid ? ", makes calls" : ""})`}
              disabled={!scorer.usable && !ticked}
              value={ticked}
              onChange={(on) => onChange(on ? [...others, scorer] : others)}
            />
          );
        })}
      </div>
      <SearchNote search={search} found={search.items.length} />
    </div>
  );
}
