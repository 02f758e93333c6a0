/** Picks items at random, the same way for the same seed. */
export function seeded(seed: number): <Item>(items: readonly Item[]) => Item {
  return <Item>(items: readonly Item[]) =>
    items[(seed = (seed * 48_271) % 2_147_483_647) % items.length] as Item;
}
