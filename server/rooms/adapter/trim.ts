import { $values, type Schema } from '@colyseus/schema';

/** A schema keeps its values in an array that has grown with room to spare, which a copy lacks. */
export function trimSchema(schema: Schema): void {
  const inside = schema as unknown as Record<typeof $values, unknown[]>;
  inside[$values] = inside[$values].slice();
}
