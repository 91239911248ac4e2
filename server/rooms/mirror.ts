import { ArraySchema, MapSchema, Schema } from '@colyseus/schema';
import { type FieldType, fieldsOf } from './adapter/schema-fields.ts';

// It changes every schema, so that a mirror takes less memory.
import './adapter/trim.ts';

type Plain = Record<string, unknown>;

/** What a field or an element should hold: the same live object, updated, wherever there is one. */
function mirrored(type: FieldType, live: unknown, next: unknown, previous: unknown): unknown {
  if (typeof type === 'string' || next === undefined) return next;
  if (typeof type === 'function') {
    const target = live instanceof Schema ? live : new type();
    mirror(target, next as Plain, target === live ? (previous as Plain) : undefined);

    return target;
  }
  // An optional map or list is not there until it first has a value.
  if ('map' in type) {
    const map = (live ?? new MapSchema()) as MapSchema;
    mirrorMap(type.map, map, next as Plain, (previous ?? {}) as Plain);
    return map;
  }
  const list = (live ?? new ArraySchema()) as ArraySchema;
  mirrorArray(type.array, list, next as unknown[], (previous ?? []) as unknown[]);

  return list;
}

function mirrorMap(type: FieldType, live: MapSchema, next: Plain, previous: Plain): void {
  for (const key of Object.keys(previous)) if (!(key in next)) live.delete(key);
  for (const key of Object.keys(next)) {
    const value = next[key];
    if (value === previous[key]) continue;
    const element = mirrored(type, live.get(key), value, previous[key]);
    if (element !== live.get(key)) live.set(key, element);
  }
}

/** Takes out an object that has left the middle of a list, or all after it would be sent again. */
function closeGap(live: ArraySchema, next: unknown[], previous: unknown[]): unknown[] {
  const gap = next.findIndex((value, index) => value !== previous[index]);
  if (typeof next[gap] !== 'object' || next[gap] !== previous[gap + 1]) return previous;
  live.splice(gap, 1);
  return previous.toSpliced(gap, 1);
}

function mirrorArray(type: FieldType, live: ArraySchema, next: unknown[], shown: unknown[]): void {
  const previous = closeGap(live, next, shown);
  while (live.length > next.length) live.pop();
  for (const [index, value] of next.entries()) {
    if (value === previous[index]) continue;
    const element = mirrored(type, live[index], value, previous[index]);
    if (index >= live.length) live.push(element);
    else if (element !== live[index]) live[index] = element;
  }
}

/**
 * Makes a live schema hold a plain value, given the one it was last made to hold. Unchanged parts
 * of a table's state are the same objects as before, so the work is in proportion to the change.
 */
export function mirror(target: Schema, next: object, previous: object = {}): void {
  const [live, after, before] = [target, next, previous] as unknown as [Plain, Plain, Plain];
  for (const [name, type] of fieldsOf(target)) {
    if (after[name] === before[name]) continue;
    const value = mirrored(type, live[name], after[name], before[name]);
    if (value !== live[name]) live[name] = value;
  }
}
