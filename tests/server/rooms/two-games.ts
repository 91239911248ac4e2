import { expect } from 'vitest';
import { add } from '#tests/support/tally.ts';
import { OK, startTwo, tallyGame } from '#tests/support/tally-table.ts';

/** A game to misbehave at, and a check that another on the same server has noticed nothing. */
export async function twoGames(setup = {}) {
  const table = await tallyGame(setup);
  const { host } = await startTwo(table.server);
  await host.settle();
  const { news } = host;
  const otherPlaysOn = async () => {
    await host.settle();
    expect([host.news, table.server.logged]).toEqual([news, []]);
    expect(await host.play(add(1), 'round 1')).toEqual(OK);
  };
  return { ...table, otherPlaysOn };
}
