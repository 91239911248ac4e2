import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { expect, test } from 'vitest';
import { draftOf, snapshotOf } from '#server/table/engine/draft.ts';
import { patchesBetween } from '#server/table/engine/patches.ts';

enablePatches();

interface Item {
  size: number;
  marks: number[];
}
interface World {
  row: Item[];
  named: Record<string, Item>;
}

const item = (size: number): Item => ({ size, marks: [size] });
const world = (): World => ({ row: [1, 2, 3, 4, 5, 6].map(item), named: { k0: item(7) } });

/** `held` stands for the local variables of a rule, which outlast a snapshot. */
const EDITS: ((world: World, held: Item[], number: number) => unknown)[] = [
  ({ row }, held, number) => row[number] && held.push(row[number]),
  ({ named }, held, number) => named[`k${number}`] && held.push(named[`k${number}`] as Item),
  (_, held, number) => held.push(item(number)),
  (_, held, number) => held[number]?.marks.push(number),
  (_, held, number) => held[number] && Object.assign(held[number], { size: held.length }),
  ({ row }, held, number) => held[number] && row.unshift(held[number]),
  ({ named }, held, number) => held[0] && Object.assign(named, { [`k${number}`]: held.at(-1) }),
  ({ named }, _, number) => delete named[`k${number}`],
  (_, held, number) => snapshotOf(held[number]),
  ({ row }) => snapshotOf(row),
  ({ row }, _, number) => row.splice(number, 1),
  ({ row }) => row.sort((one, other) => other.size - one.size),
  ({ row }, _, number) => Object.assign(row, { length: Math.min(row.length, number + 2) }),
  (all, _, number) => Object.assign(all, { row: all.row.filter(({ size }) => size !== number) }),
];

test('a draft ends as a plain copy would, and every snapshot and its patches stay true', () => {
  const step = fc.tuple(fc.constantFrom(...EDITS), fc.nat(3), fc.boolean());
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const [original, twin] = [world(), world()];
    const draft = draftOf(original);
    const [held, twinHeld]: [Item[], Item[]] = [[], []];
    // As text, since the order of keys counts too.
    const seen: [World, string][] = [[original, JSON.stringify(twin)]];
    for (const [edit, number, looks] of steps) {
      edit(draft, held, number);
      edit(twin, twinHeld, number);
      if (looks) seen.push([snapshotOf(draft), JSON.stringify(twin)]);
    }
    expect(JSON.stringify(draft)).toBe(JSON.stringify(twin));
    for (const [snapshot, text] of seen) {
      expect(JSON.stringify(snapshot)).toBe(text);
      const patches = JSON.parse(JSON.stringify(patchesBetween(original, snapshot)));
      expect(JSON.stringify(applyPatches(original, patches))).toBe(text);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a snapshot is frozen, and shares whatever has not changed', () => {
  const original = world();
  const draft = draftOf(original);
  expect(draft.row[0]?.size).toBe(1);
  expect(snapshotOf(draft)).toBe(original);

  draft.named.k1 = item(8);
  const snapshot = snapshotOf(draft);
  expect(snapshot.row).toBe(original.row);
  expect(Object.isFrozen(snapshot.named.k1?.marks)).toBe(true);
  expect(snapshotOf(draft)).toBe(snapshot);
  expect(patchesBetween(original, snapshot)).toEqual([
    { op: 'add', path: ['named', 'k1'], value: item(8) },
  ]);
});
