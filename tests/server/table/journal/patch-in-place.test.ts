import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchesBetween } from '#server/table/engine/patches.ts';
import { patchInPlace } from '#server/table/journal/patch-in-place.ts';

const { state } = fc.letrec((tie) => ({
  state: fc.dictionary(fc.constantFrom('a', 'b', 'c', '1'), tie('part'), { noNullPrototype: true }),
  part: fc.oneof({ maxDepth: 4 }, fc.nat(2), fc.array(tie('part'), { maxLength: 4 }), tie('state')),
}));

test('it makes one state into the next, with the keys in their order', () => {
  const property = fc.property(state, state, (before, after) => {
    const [copy, patches] = JSON.parse(JSON.stringify([before, patchesBetween(before, after)]));
    patchInPlace(copy, patches);
    expect(JSON.stringify(copy)).toBe(JSON.stringify(after));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('it adds to the middle of a list, as the patches of early saves do, and refuses a path that leads nowhere', () => {
  const saved = { list: [1, 3] };
  patchInPlace(saved, [{ op: 'add', path: ['list', 1], value: 2 }]);
  expect(saved).toEqual({ list: [1, 2, 3] });
  for (const path of [['gone', 'x'], ['__proto__', 'x'], []])
    expect(() => patchInPlace(saved, [{ op: 'add', path, value: 1 }])).toThrow();
});
