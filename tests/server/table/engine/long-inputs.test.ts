import { expect, test } from 'vitest';
import { add, tally } from '#tests/support/tally.ts';
import { OK, refused, startTwo, tallyServer } from '#tests/support/tally-table.ts';

/** A table at which an input goes on until the test lets it end, and another beside it. */
async function twoTables(end = () => {}) {
  const control = { hasBegun: false, mayEnd: false };
  function* goOn() {
    control.hasBegun = true;
    while (!control.mayEnd) yield;
    end();
  }
  const apply = (draft, input, context) => {
    context.goOn(goOn());
    return tally.apply(draft, input, context);
  };
  const { server } = await tallyServer({ games: [tally, { ...tally, id: 'slow', apply }] });
  const [slow, other] = [await startTwo(server, { game: 'slow' }), await startTwo(server)];
  const answer = slow.host.play(add(3), 'round 1');
  await expect.poll(() => control.hasBegun).toBe(true);
  return { server, control, slow, other, answer };
}

test('other tables play, and people join, in the middle of a long input, of which nothing is seen yet', async () => {
  const { server, control, slow, other, answer } = await twoTables();
  expect(await other.host.play(add(1), 'round 1')).toEqual(OK);
  expect((await server.connect(slow.watchId)).board.total).toBe(0);

  const next = slow.guest.play(add(1), 'round 1');
  control.mayEnd = true;
  expect(await Promise.all([answer, next])).toEqual([OK, OK]);
  expect(slow.guest.facts).toEqual([{ added: 3 }, { added: 1 }]);
});

test('a fault late in a long input leaves nothing of it behind', async () => {
  const { control, slow, answer } = await twoTables(() => {
    throw new Error('A fault in the rules');
  });
  control.mayEnd = true;
  expect(await answer).toEqual(refused('fault'));
  expect([slow.host.board.total, slow.host.facts]).toEqual([0, []]);
});
