const HUES = 8;

/** Sets `--series` to the colour that a column has everywhere. */
export function seriesClass(letter: string): string {
  return `series-${(letter.charCodeAt(0) - "A".charCodeAt(0)) % HUES}`;
}

export function Letter({ letter }: { letter: string }) {
  return <span className={`letter ${seriesClass(letter)}`}>{letter}</span>;
}
