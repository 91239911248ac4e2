import { $values, schema, t } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { trimSchema } from '#server/rooms/adapter/trim.ts';

test('a schema keeps its values in the array that is replaced, and goes on using the copy', () => {
  const point = new (schema({ x: t.uint8() }))({ x: 1 });
  const old = point[$values];
  trimSchema(point);
  point.x = 2;
  expect([point[$values], old]).toEqual([[2], [1]]);
});
