import { useState } from "react";
import { sameJson } from "../text/json";

interface Keyed<Item> {
  items: readonly Item[];
  keys: number[];
}

/** The key that the next new item gets. */
export function nextKey(keys: readonly number[]): number {
  return Math.max(0, ...keys) + 1;
}

/** An item takes the key of an equal one, else of a like one, else of the one that was in its place. */
function rekeyed<Item>(
  before: Keyed<Item>,
  items: readonly Item[],
  alike: (one: Item, other: Item) => boolean,
) {
  const free = new Map(before.items.entries());
  const keys = items.map((): number | undefined => undefined);
  const rules: ((item: Item, old: Item, samePlace: boolean) => boolean)[] = [
    (item, old, samePlace) => samePlace && (item === old || sameJson(item, old)),
    (item, old) => sameJson(item, old),
    (item, old, samePlace) => samePlace && alike(item, old),
    alike,
    (_item, _old, samePlace) => samePlace,
  ];
  for (const matches of rules)
    items.forEach((item, at) => {
      if (keys[at] !== undefined) return;
      const [from] = [...free].find(([place, old]) => matches(item, old, place === at)) ?? [];
      if (from === undefined) return;
      keys[at] = before.keys[from];
      free.delete(from);
    });
  let next = nextKey(before.keys);
  return { items, keys: keys.map((key) => key ?? next++) };
}

/** Keys for items that have no id, so that the focus stays with its item when others come, go or move. */
export function useListKeys<Item>(
  items: readonly Item[],
  alike: (one: Item, other: Item) => boolean = () => false,
): number[] {
  const [known, setKnown] = useState<Keyed<Item>>({ items, keys: items.map((_, at) => at) });
  if (known.items === items || sameJson(known.items, items)) return known.keys;
  const next = rekeyed(known, items, alike);
  setKnown(next);
  return next.keys;
}
