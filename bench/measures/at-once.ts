import { range } from '#shared/lists.ts';

/** Does the work for every item, for so many of them at a time. */
export async function atOnce<Item>(
  most: number,
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  const waiting = items.entries();
  await Promise.all(
    range(most).map(async () => {
      for (const [index, item] of waiting) await work(item, index);
    }),
  );
}
