import { withDice } from './dice.ts';

/**
 * For a test server's `games`: whatever its lobby says, it starts as this test game stands, so the
 * table needs as many seats. Dice are taken from the front of the list, to which a test may add at
 * any time, and are really rolled while it is empty.
 */
export function standingAs({ state }, dice: number[] = []) {
  return { ...withDice(() => dice.shift()), start: () => structuredClone(state) };
}
