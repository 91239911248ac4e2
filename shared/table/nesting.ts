/** No request is nested deeper than 4, and a parser recurses as deep as it is led. */
export const MOST_NESTING = 16;

export function isNestedPast(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return levels === 0 || Object.values(value).some((part) => isNestedPast(levels - 1, part));
}
