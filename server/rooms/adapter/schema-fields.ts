import { Metadata, type Schema } from '@colyseus/schema';

type SchemaClass = new () => Schema;
/** How a schema describes a field: a primitive's name, a schema, or a collection of either. */
export type FieldType = string | SchemaClass | { map: FieldType } | { array: FieldType };

const fieldsByClass = new Map<unknown, [string, FieldType][]>();

/** Colyseus documents no way to list a schema's fields, so this reads its own description. */
export function fieldsOf(target: Schema): [string, FieldType][] {
  const fields = fieldsByClass.get(target.constructor) ?? [];
  if (fields.length === 0) {
    fields.push(...Object.entries<FieldType>(Metadata.getFields(target.constructor)));
    fieldsByClass.set(target.constructor, fields);
  }
  return fields;
}
