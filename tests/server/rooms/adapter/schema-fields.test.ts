import { schema, t } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { fieldsOf } from '#server/rooms/adapter/schema-fields.ts';

test('each kind of field is described as the mirror expects', () => {
  const Part = schema({ name: t.string() });
  const Whole = schema({
    count: t.uint8(),
    part: t.ref(Part),
    list: t.array('uint8'),
    byId: t.map(Part),
  });
  expect(fieldsOf(new Whole())).toEqual([
    ['count', 'uint8'],
    ['part', Part],
    ['list', { array: 'uint8' }],
    ['byId', { map: Part }],
  ]);
});
