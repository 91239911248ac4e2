import { ArraySchema, MapSchema, Metadata, Schema } from '@colyseus/schema';

type Plain = Record<string, unknown>;

const fieldNames = new Map<unknown, string[]>();

function fieldsOf({ constructor: type }: Schema): string[] {
  const names = fieldNames.get(type) ?? Object.keys(Metadata.getFields(type));
  fieldNames.set(type, names);
  return names;
}

function ofList(list: ArraySchema, before: unknown[] | undefined): unknown[] {
  const now = list.toArray().map((item, index) => snapshot(item, before?.[index]));
  return before?.length === now.length && now.every((item, at) => item === before[at])
    ? before
    : now;
}

function ofMap(map: MapSchema, before: Plain | undefined): Plain {
  const now: Plain = {};
  let same = before !== undefined && Object.keys(before).length === map.size;
  map.forEach((value, key) => {
    now[key] = snapshot(value, before?.[key]);
    same &&= now[key] === before?.[key];
  });
  return (same && before) || Object.freeze(now);
}

function ofRecord(record: Schema, before: Plain = {}): Plain {
  let now = before;
  for (const field of fieldsOf(record)) {
    const part = snapshot((record as unknown as Plain)[field], before[field]);
    if (part === before[field]) continue;
    if (now === before) now = { ...before };
    if (part === undefined) delete now[field];
    else now[field] = part;
  }
  return now;
}

/**
 * A decoded state as plain data, in which every part that has not changed is the same object as in
 * the last snapshot. So whatever is drawn from such a part need not be drawn again.
 */
export function snapshot(node: unknown, last: unknown): unknown {
  if (typeof node !== 'object') return node;
  if (node instanceof ArraySchema) return ofList(node, last as unknown[] | undefined);
  if (node instanceof MapSchema) return ofMap(node, last as Plain | undefined);
  return node instanceof Schema ? ofRecord(node, last as Plain | undefined) : undefined;
}
