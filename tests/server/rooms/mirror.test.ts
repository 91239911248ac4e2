import { schema, t } from '@colyseus/schema';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Wire } from '#tests/support/wire.ts';

const Leaf = schema({ size: t.uint8(), label: t.string().optional() });
const Branch = schema({
  leaves: t.array(Leaf),
  counts: t.map('uint8'),
  tip: t.ref(Leaf).optional(),
});
const Tree = schema({ branches: t.map(Branch), row: t.array(Branch), marks: t.array('string') });

const few = { maxLength: 4 };
const key = fc.constantFrom('a', 'b', 'c', '0,1');
const leaf = fc.record({ size: fc.nat(2), label: key }, { requiredKeys: ['size'] });
const branch = fc.record(
  { leaves: fc.array(leaf, few), counts: fc.dictionary(key, fc.nat(2)), tip: leaf },
  { requiredKeys: ['leaves', 'counts'] },
);
const tree = fc.record({
  branches: fc.dictionary(key, branch),
  row: fc.array(branch, few),
  marks: fc.array(key, few),
});

test('whatever one value follows another, an early and a late client both decode it', () => {
  const property = fc.property(fc.array(tree, { maxLength: 8 }), (boards) => {
    const wire = new Wire(Tree);
    for (const board of boards) {
      expect(wire.send(board)).toEqual(board);
      expect(wire.joinLate()).toEqual(board);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('they do so too when items leave the middle of a list, while others come and change', () => {
  const edit = fc.record({ gone: fc.nat(5), added: fc.array(branch, few), changed: fc.nat(9) });
  const property = fc.property(fc.array(edit, { maxLength: 12 }), branch, (edits, other) => {
    const wire = new Wire(Tree);
    let row: object[] = [];
    for (const { gone, added, changed } of edits) {
      row = [...row.toSpliced(gone, 1), ...added].map((one, at) => (at === changed ? other : one));
      const board = { branches: {}, row, marks: [] };
      expect(wire.send(board)).toEqual(board);
      expect(wire.joinLate()).toEqual(board);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
