import { expect, test } from 'vitest';
import { GAMES } from '#server/games/index.ts';
import { LIMITS } from '#server/limits.ts';
import { gather, playThrough, visitors } from '#tests/support/evening.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { turnTally } from '#tests/support/tally.ts';
import { failed, OK, ofSeats, refused, tallyServer } from '#tests/support/tally-table.ts';

const forSeats = (id, most) => ({
  ...turnTally,
  id,
  seating: () => ({ fewest: 1, most, kind: 'cooperative' }),
});
const games = [turnTally, forSeats('pair', 2), forSeats('solo', 1), forSeats('crowd', 6)];

test('another game gets the same people, host and group, and spectators are told where', async () => {
  const { server } = await tallyServer({ games });
  const [ada, grace] = await visitors(server, 2);
  const { id, watchId, players } = await playThrough([ada, grace]);
  const [host, guest] = players;
  await ada.post(`/api/tables/${id}/group`, { groupName: 'Fridays' });
  const watcher = await server.connect(watchId);
  expect(await guest.ask('playNext', { game: 'solo' })).toEqual(refused('tooManyPeople'));
  expect(await guest.ask('playNext', { game: 'chess' })).toEqual(refused('unknownGame'));
  expect(
    await Promise.all([
      guest.ask('playNext', { game: 'crowd' }),
      guest.ask('playNext', { game: 'pair' }),
    ]),
  ).toEqual([OK, refused('movedOn')]);

  await watcher.until(() => watcher.table.nextGame === 'crowd');
  expect(Buffer.concat(watcher.frames).includes(guest.seat.rematch)).toBe(false);
  expect(await host.ask('rematch')).toEqual(OK);
  const next = await ada.play(host.seat.rematch);
  expect(next.table).toMatchObject({
    game: 'crowd',
    watchId: watcher.table.rematch,
    status: 'lobby',
    host: 0,
  });
  expect([ofSeats(next, 'name'), ofSeats(next, 'ready'), next.seat.group]).toEqual([
    ['Ada', 'Grace'],
    [false, false],
    host.seat.group,
  ]);
});

test('a host can change the game of a lobby, which is then closed; bots come while there is room', async () => {
  const { server } = await tallyServer({ games });
  const [ada, grace, late] = await visitors(server, 3);
  const { id, players } = await gather([ada]);
  const [host] = players;
  await host.ask('addBot');
  await grace.sit(id, 'Grace');
  await host.ask('setPace', { pace: 'day' });
  expect(await (await grace.play(id)).ask('playNext', { game: 'crowd' })).toEqual(
    refused('notHost'),
  );
  await host.ask('playNext', { game: 'crowd' });
  expect(await host.ask('start')).toEqual(refused('movedOn'));
  expect(await late.post(`/api/tables/${id}/seats`, { name: 'Late' })).toMatchObject(
    failed(409, 'movedOn'),
  );
  expect(await grace.yours()).toMatchObject([{ game: 'crowd' }]);

  const second = await ada.play(host.seat.rematch);
  expect([ofSeats(second, 'name'), second.table.pace]).toEqual([['Ada', 'Agar', 'Grace'], 'day']);
  await second.ask('playNext', { game: 'pair' });
  expect(ofSeats(await ada.play(second.seat.rematch), 'name')).toEqual(['Ada', 'Grace']);
});

test('six people fit into Virus, two of them as the Bosses', async () => {
  const { server } = await tallyServer({ games: GAMES });
  const { id, token } = await server.createTable({ game: 'zombie-plague' });
  for (const name of 'BCDEF') await server.sit(id, name);
  const host = await server.connect(id, token);
  expect(await host.ask('playNext', { game: 'virus' })).toEqual(OK);
  const next = await server.connect(host.seat.rematch, token);
  expect([await next.ask('start'), next.table.opponents]).toEqual([OK, 2]);
});

test('changing the game is no way to make tables without end', async () => {
  lowerLimit(LIMITS.perTable, 'gameChanges', 1);
  const { server } = await tallyServer({ games });
  const [ada] = await visitors(server, 1);
  const [host] = (await gather([ada])).players;
  await host.ask('playNext', { game: 'crowd' });
  expect(await (await ada.play(host.seat.rematch)).ask('playNext', { game: 'pair' })).toEqual(
    refused('tooManyChanges'),
  );
});
