import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { failed, OK, ofSeats } from '#tests/support/tally-table.ts';
import { B, position } from '../support/scenario.ts';
import { playAccepted, send, served, suggestion } from '../support/served.ts';
import { CLUE, spyGame } from '../support/spy.ts';

const SPY = { roles: ['loyal', 'spy'], B: { hidden: [CLUE.EAST] } };
const SECRETS = { role: 'spy', clues: [{ card: 0, clue: CLUE.EAST }] };
const STEP = { type: 'move', to: '2,1' };
const inMidClock = () => served(spyGame('[A B]-[ ]', SPY));

test('a reload beside a dead socket has the same hero and secrets, and keeps them', async () => {
  const { players, spectator, rejoin, wait } = await inMidClock();
  const old = players[B];
  const deadSocket = old.room.connection.transport.ws;
  deadSocket.pause();

  // Reservations and unanswered closes run out on timers of the libraries' own.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const reloaded = await rejoin(B);
  expect([reloaded.seat.view, reloaded.board]).toEqual([{ seat: B, secrets: SECRETS }, old.board]);
  await reloaded.settle();
  vi.advanceTimersByTime(30_000);
  vi.useRealTimers();
  deadSocket.resume();
  await once(deadSocket, 'close');
  await wait(30_000);

  await playAccepted(reloaded, STEP);
  expect(spectator.table.seats[B]).toMatchObject({ connected: true, dropPauses: 0 });
});

test('a reload that closes its socket first loses no time and no open throw', async () => {
  const game = spyGame('[A] [B dog]', SPY).fight(B, { cube: 1 });
  const { players, rejoin, wait } = await served(game);
  const [host, old] = players;
  await old.drop(host);
  await wait(60_000);
  const reloaded = await rejoin(B);
  await wait(RESUME_MS);

  expect([reloaded.seat.view.secrets, reloaded.board]).toEqual([SECRETS, game.board]);
  expect(await reloaded.clock()).toEqual({ time: game.now, running: true });
  await playAccepted(reloaded, { type: 'spend', kills: [], dodges: [] });
});

test('a reload between clocks brings back the card that was being decided on', async () => {
  const { players, rejoin } = await served(position('[A B]', { turn: 2, board: { lead: B } }));
  const old = players[B];
  await old.drop(players[0]);
  const reloaded = await rejoin(B);
  expect([reloaded.table.status, reloaded.seat.view.prompt.kind]).toEqual(['playing', 'event']);
  expect(reloaded.seat).toEqual(old.seat);
  await playAccepted(reloaded, suggestion(reloaded));
});

test.for(['there', 'away'])('stale tokens cost a player who is %s nothing', async (where) => {
  const { server, id, tokens, players, spectator, rejoin, wait } = await inMidClock();
  const { code } = (await server.post(`/api/tables/${id}/transfers`, { token: tokens[B] })).body;
  const stale = [tokens[B], (await server.createTable()).token];
  tokens[B] = (await server.post('/api/transfers', { code })).body.token;
  await players[B].closed;
  await rejoin(B);
  if (where === 'away') await players[B].drop(players[0]);

  for (const token of [...stale, tokens[B].slice(0, -1), '']) {
    const answer = await server.post(`/api/tables/${id}/connections`, { token });
    expect(answer).toMatchObject(failed(401, 'wrongToken'));
  }
  if (where === 'away') await rejoin(B);
  await wait(RESUME_MS);
  expect([players[B].seat.view.secrets, ofSeats(spectator, 'connected')]).toEqual([
    SECRETS,
    [true, true],
  ]);
  await playAccepted(players[B], STEP);
});

test('a duplicated tab takes the seat, and the old one is told not to come back', async () => {
  const { players, rejoin } = await inMidClock();
  const old = players[B];
  const duplicate = await rejoin(B);
  expect(await old.closed).toBe(DISMISSALS.openedElsewhere);
  expect(await send(duplicate, STEP)).toEqual(OK);
  expect(duplicate.table.seats[B]).toMatchObject({ connected: true, dropPauses: 0 });
});

test('of three tabs opened at once, exactly one keeps the seat', async () => {
  const { server, id, tokens } = await inMidClock();
  const tabs = await Promise.all([1, 2, 3].map(() => server.connect(id, tokens[B])));
  const answers = await Promise.all(
    tabs.map((tab) => tab.room.connection.isOpen && tab.ask('takeBack').catch(() => false)),
  );
  const [keeper, ...more] = tabs.filter((_, at) => answers[at].ok);
  const codes = await Promise.all(tabs.filter((tab) => tab !== keeper).map((tab) => tab.closed));
  expect([more, codes]).toEqual([[], [DISMISSALS.openedElsewhere, DISMISSALS.openedElsewhere]]);
  await playAccepted(keeper, STEP);
});

test('a watching tab evicts nobody, coming or going, by either link', async () => {
  const { server, id, watchId, players, spectator, settle } = await inMidClock();
  for (const code of [id, watchId]) await (await server.connect(code)).room.leave(false);
  await settle();
  await spectator.until(() => spectator.table.watching === 1);
  for (const player of players) await playAccepted(player, STEP);
});
