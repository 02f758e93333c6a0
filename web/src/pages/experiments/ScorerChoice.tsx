interface Props {
  scorers: readonly { scorerId: string; name: string }[];
  value: string | undefined;
  onChange: (scorerId: string) => void;
}

/** Shows nothing where there is no choice. */
export function ScorerChoice({ scorers, value, onChange }: Props) {
  if (scorers.length < 2) return null;
  return (
    <select aria-label="Scorer" value={value} onChange={({ target }) => onChange(target.value)}>
      {scorers.map(({ scorerId, name }) => (
        <option key={scorerId} value={scorerId}>
          By {name}
        </option>
      ))}
    </select>
  );
}
