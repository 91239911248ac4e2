import { $changes, $values, schema, t } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { Wire } from '#tests/support/wire.ts';

// With so many fields, Colyseus notes changes in an array.
const wide = Object.fromEntries(range(9).map((at) => [`field${at}`, t.uint8().optional()]));
const Room = schema({ ...wide, tokens: t.map('uint8'), marks: t.array('uint8') });
const Board = schema({ one: t.ref(Room), other: t.ref(Room) });
const EMPTY_ROOM = { tokens: {}, marks: [] };

const spareRoomOf = (room) => [
  room[$changes].ops,
  room.tokens[$changes].collDirty,
  room.marks[$changes].collDirty,
  room.tokens.$items,
  room.tokens.journal.keyByIndex,
];

test('objects with no changes to send share the room for noting them, and empty maps are one', () => {
  const wire = new Wire(Board);
  wire.send({ one: { field3: 1, tokens: { a: 1 }, marks: [1] }, other: EMPTY_ROOM });
  wire.send({ one: { field3: 2, tokens: {}, marks: [1, 2] }, other: EMPTY_ROOM });
  const { one, other } = wire.board;
  for (const [at, part] of spareRoomOf(one).entries()) {
    expect(part).toBe(spareRoomOf(other)[at]);
    expect([...part].filter(Boolean)).toEqual([]);
  }
  expect(one[$values]).toContain(2);
  expect(one.tokens.journal.snapshots).toBeUndefined();
});

test('a change to one of them is not taken for a change to another', () => {
  const wire = new Wire(Board);
  wire.send({ one: EMPTY_ROOM, other: EMPTY_ROOM });
  for (const changed of [{ field8: 1, tokens: { a: 1 }, marks: [1] }, EMPTY_ROOM]) {
    for (const board of [
      { one: changed, other: EMPTY_ROOM },
      { one: EMPTY_ROOM, other: changed },
    ])
      expect([wire.send(board), wire.joinLate()]).toEqual([board, board]);
  }
});
