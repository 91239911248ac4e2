import fc from 'fast-check';
import { inDatabase } from '#tests/support/tally-table.ts';

const awkward = fc.constantFrom(
  ...[-1, 0, 1, 2, 3, 7, 99, 255, 256, 65_536, 2 ** 53, 0.5, Number.NaN, null, true, false],
  ...['', ' ', '0,0', '-0,00', '99,99', 'c0', 'c1', 'length', '__proto__', 'constructor'],
  ...['\0', '\ud83d', '%', 'x'.repeat(3000), [], {}],
);

export function nested(depth: number, inList = true): unknown {
  let value: unknown = 0;
  for (let level = 0; level < depth; level++) value = inList ? [value] : { value };
  return value;
}

export const junk = fc.oneof(
  { weight: 5, arbitrary: awkward },
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: 'binary' }),
  fc.tuple(fc.integer({ min: 10, max: 600 }), fc.boolean()).map((how) => nested(...how)),
);

/** One change to a value: which part, what is done to it, and with what. */
export const mutation = fc.record({
  path: fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
  kind: fc.constantFrom('replace', 'replace', 'nudge', 'nudge', 'remove', 'add'),
  key: fc.constantFrom('extra', 'flip', 'seat', 'token', 'type', '__proto__', 'toString'),
  put: junk,
});

function nudged(value: unknown, by: number): unknown {
  if (typeof value === 'number') return value + (by % 5) - 2;
  if (typeof value === 'string') return value.replace(/\d(?=\D*$)|.$/, String(by % 10));
  return Array.isArray(value) ? [...value, ...value] : !value;
}

export function mutated(value, { path: [step, ...path], kind, key, put }) {
  const parts = Object.entries(value);
  const at = step % Math.max(1, parts.length);
  const [name, part] = parts[at] ?? [];
  if (kind === 'add' || name === undefined) parts.push([key, put]);
  else if (part && typeof part === 'object' && path.length > 1 && path[0] % 3 > 0) {
    parts[at] = [name, mutated(part, { path, kind, key, put })];
  } else if (kind === 'remove') parts.splice(at, 1);
  else parts[at] = [name, kind === 'nudge' ? nudged(part, path[0]) : put];
  return Array.isArray(value) ? parts.map(([, one]) => one) : Object.fromEntries(parts);
}

const STORED = [
  'select * from tables',
  // A refused command leaves a row, so that its id is known, but one that changes nothing.
  `select count(*) from journal where refusal is null or patches != '[]' or facts != '[]'`,
  'select * from chat',
  'select * from transfers',
];

/** All that a refusal must leave as it is. */
export function stored({ dataDirectory }: { dataDirectory: string }): string {
  return inDatabase(dataDirectory, (database) =>
    JSON.stringify(STORED.map((query) => database.prepare(query).all())),
  );
}
