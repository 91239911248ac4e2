import { expect, test } from 'vitest';
import { virusLobby } from '#tests/games/virus/support/served.ts';
import { OK, ofSeats, refused, tallyLobby } from '#tests/support/tally-table.ts';

test('a player says ready and takes it back, and being all ready starts nothing', async () => {
  const { host, guest } = await tallyLobby();
  await host.ask('addBot');
  expect(await guest.ask('ready')).toEqual(OK);
  expect(ofSeats(guest, 'ready')).toEqual([false, true, true]);
  await host.ask('ready');
  expect(await guest.ask('ready', { ready: false })).toEqual(OK);
  expect([guest.table.status, ofSeats(guest, 'ready')]).toEqual(['lobby', [true, false, true]]);
});

test('new options are shown to all, and ask every person to be ready again', async () => {
  const { host, guest } = await tallyLobby();
  await host.ask('addBot');
  await guest.ask('ready');
  await host.ask('setOptions', { options: { seats: 'many' } });
  expect(ofSeats(host, 'ready')).toEqual([false, true, true]);

  expect(await host.ask('setOptions', { options: { seats: 5 } })).toEqual(OK);
  await guest.clock();
  expect(guest.table).toMatchObject({ options: '{"seats":5}', seatLimit: 5 });
  expect(ofSeats(guest, 'ready')).toEqual([false, false, true]);
});

test('of two who pick one figure at once, one is told that it is taken', async () => {
  const { host, guest } = await tallyLobby();
  const answers = await Promise.all(
    [host, guest].map((one) => one.ask('pickAvatar', { avatar: 2 })),
  );
  expect(answers).toEqual(expect.arrayContaining([OK, refused('avatarTaken')]));
  await host.clock();
  expect(ofSeats(host, 'avatar')).toEqual(answers[0].ok ? [2, 1] : [0, 2]);
});

test('a bot gives up its figure, and one that the game lacks cannot be picked', async () => {
  const { host } = await tallyLobby();
  await host.ask('addBot');
  expect(await host.ask('pickAvatar', { avatar: 2 })).toEqual(OK);
  expect(await host.ask('pickAvatar', { avatar: 3 })).toEqual(refused('noSuchAvatar'));
  expect(ofSeats(host, 'avatar')).toEqual([2, 1, 0]);
});

test('a figure that new options take away is changed for a free one', async () => {
  const { host } = await tallyLobby();
  await host.ask('pickAvatar', { avatar: 2 });
  await host.ask('setOptions', { options: { seats: 2 } });
  expect(ofSeats(host, 'avatar')).toEqual([0, 1]);
});

test('each setting of access leaves the others as they are', async () => {
  const { host } = await tallyLobby();
  expect(host.table.access).toEqual({ listed: false, locked: false, spectatorLimit: 500 });
  for (const setting of [{ spectatorLimit: 0 }, { locked: true }, { listed: true }, {}]) {
    expect(await host.ask('setAccess', setting)).toEqual(OK);
  }
  for (const spectatorLimit of [-1, 1.5, 501]) {
    expect(await host.ask('setAccess', { spectatorLimit })).toEqual(refused('badRequest'));
  }
  expect(host.table.access).toEqual({ listed: true, locked: true, spectatorLimit: 0 });
});

test('what the options need of the seats is checked at the start, not when they are set', async () => {
  const [host] = (await virusLobby(1)).players;
  expect(await host.ask('setOptions', { options: { spy: true, clockFactor: 2 } })).toEqual(OK);
  expect(await host.ask('start')).toEqual(refused('spyNeedsCompany'));
  expect([host.table.status, host.board]).toEqual(['lobby', undefined]);

  await host.ask('addBot');
  expect(await host.ask('start')).toEqual(OK);
  expect(host.board).toMatchObject({ spyMode: true, heroCombat: true });
});

test('changes of options that are sent together all count', async () => {
  const [host] = (await virusLobby(1)).players;
  const changes = [{ level: 3 }, { spy: true }, { clockFactor: 2 }];
  await Promise.all(changes.map((options) => host.ask('setOptions', { options })));
  for (const options of [null, [], 3, 'spy']) {
    expect(await host.ask('setOptions', { options })).toEqual(refused('badOptions'));
  }
  expect(JSON.parse(host.table.options)).toMatchObject({ level: 3, spy: true, clockFactor: 2 });
});
