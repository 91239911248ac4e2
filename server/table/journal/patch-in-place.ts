import type { Patch } from 'immer';

type Parts = Record<string | number, unknown>;

/**
 * What Immer's `applyPatches` does, to a state and patches that have just been parsed and are nobody
 * else's. Immer would draft every path and copy every value, which takes longer than the rest of a load.
 */
export function patchInPlace(state: object, patches: readonly Patch[]): void {
  for (const { op, path, value } of patches) {
    let holder = state as Parts;
    for (const key of path.slice(0, -1)) {
      if (!Object.hasOwn(holder, key)) throw new Error('A path leads nowhere');
      holder = holder[key] as Parts;
    }
    const key = path.at(-1);
    if (key === undefined || key === '__proto__') throw new Error('A path has no end');
    if (Array.isArray(holder) && op === 'add') holder.splice(Number(key), 0, value);
    else if (op !== 'remove') holder[key] = value;
    else if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  }
}
