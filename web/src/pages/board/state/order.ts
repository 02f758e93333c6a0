export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  if (from < 0 || to < 0) return [...items];
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
