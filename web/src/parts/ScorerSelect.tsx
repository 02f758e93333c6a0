interface Props {
  label?: string;
  /** A board's scorers, or the checks of a run, which name theirs. */
  scorers: readonly ({ name: string } & ({ id: string } | { scorerId: string }))[];
  value: string | undefined;
  onChange: (scorerId: string) => void;
}

/** Shows nothing where there is no choice. */
export function ScorerSelect({ label = "Scorer", scorers, value, onChange }: Props) {
  if (scorers.length < 2) return null;
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {scorers.map((scorer) => {
        const id = "scorerId" in scorer ? scorer.scorerId : scorer.id;
        return (
          <option key={id} value={id}>
            By {scorer.name}
          </option>
        );
      })}
    </select>
  );
}
