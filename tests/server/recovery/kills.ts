import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { GAMES } from '#server/games/index.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { botGame } from '#tests/games/virus/support/bot-player.ts';
import { unusualIn } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { OK } from '#tests/support/tally-table.ts';
import { audit, journalOf, SOUND } from './audit.ts';

const GAMES_AT_ONCE = 6;
const MOST_COMMANDS_A_LIFE = 120;

const asJson = (value) => JSON.parse(JSON.stringify(value));
const seatsOf = ({ table }) => table.seats.map(({ name, avatar, bot }) => ({ name, avatar, bot }));

/** Every other one is of Virus, with a spy and without, and the other games take turns. */
function newGame(api, number: number, random) {
  const [, ...others] = GAMES;
  const rules = others[((number - 1) / 2) % others.length];
  if (rules)
    return botGame(
      api,
      1 + random.below(3),
      rules.id === 'zombie-plague' ? { zombies: 'automatic' } : {},
      rules,
    );
  const spy = number % 4 === 2;
  return botGame(api, spy ? 2 + random.below(3) : 1 + random.below(4), { spy });
}

/** Brings a game's players back, and compares what they see with what they saw and what is stored. */
async function recover(api, dataDirectory: string, { id, bots, rules }) {
  const before = bots.map(({ player }) => player);
  const left = journalOf(dataDirectory, id);
  const { time, game } = left.findLast(({ answer }) => answer.ok);
  expect(audit(left, bots)).toMatchObject(SOUND);
  const isTimed = rules.clock !== undefined;

  for (const [seat, bot] of bots.entries()) {
    await bot.connect(api);
    const [old, back] = [before[seat], bot.player];
    // What a player was shown was stored, and not before their last acknowledged command.
    const acknowledged = bot.sent.findLast(({ answer }) => answer?.ok);
    const since = left.slice(left.findLastIndex(({ input }) => input.id === acknowledged?.id));
    const wasStored = (seen, viewOf) =>
      (acknowledged ? since : left).some(
        (row) => row.game && isDeepStrictEqual(asJson(seen), viewOf(row.game)),
      );
    expect(wasStored(old.board, rules.publicView)).toBe(true);
    expect(wasStored(old.seat.view, (state) => rules.seatView(state, seat))).toBe(true);

    expect(back.table.status).toBe(game.board.ending ? 'ended' : isTimed ? 'paused' : 'playing');
    expect(seatsOf(back)).toEqual(seatsOf(old));
    expect(back.seat.view.secrets?.role).toBe(old.seat.view.secrets?.role);
    expect([back.board, back.seat.seat, back.seat.view]).toEqual([
      rules.publicView(game),
      seat,
      rules.seatView(game, seat),
    ]);
    // The clock is back at the last input, so nothing after that is taken from the players.
    if (isTimed) expect(await back.clock()).toEqual({ time, running: false });
  }
  const host = bots[0].player;
  if (host.table.status === 'paused') expect(await host.ask('resume')).toEqual(OK);

  for (const { player, sent } of bots) {
    const last = sent.findLast(({ answer }) => answer?.ok);
    if (last) expect(await player.play(last.command, last.stage, last.id)).toEqual(OK);
  }
  return audit(left, bots).appliedUnanswered.length;
}

/**
 * Plays games on the real command, and stops it so many times with commands under way. The seed
 * picks the games and the moments. The deals are the server's own, as the command takes no seed.
 */
export async function playThroughStops(serve, plan: { signal; stops: number; seed: string }) {
  const random = openStream(seedFrom(plan.seed), 'stops', {});
  const dataDirectory = tempFolder();
  const games = [];
  const figures = { exitCodes: new Set(), resent: 0, appliedUnanswered: 0 };
  let live = [];

  for (let life = 0; life <= plan.stops; life++) {
    const { api, stop, log } = await serve(['--data-dir', dataDirectory, '--rate-limit', 'off']);
    for (const game of live) figures.appliedUnanswered += await recover(api, dataDirectory, game);
    const owed = live.flatMap(({ bots }) => bots).filter((bot) => bot.unanswered);
    figures.resent += owed.length;
    for (const { player, unanswered } of owed) {
      unanswered.answer = await player.play(unanswered.command, unanswered.stage, unanswered.id);
    }
    if (life === plan.stops) break;

    live = live.filter(({ bots }) => bots[0].player.table.status !== 'ended');
    while (live.length < GAMES_AT_ONCE) {
      games.push(await newGame(api, games.length, random));
      live.push(games.at(-1));
    }

    let commands = 1 + random.below(MOST_COMMANDS_A_LIFE);
    const delay = random.below(4);
    let playing: Promise<unknown>;
    await new Promise((due, fail) => {
      const onSend = () => --commands === 0 && setTimeout(due, delay);
      playing = Promise.all(live.flatMap(({ bots }) => bots.map((bot) => bot.play(onSend))));
      playing.then(due, fail);
    });
    figures.exitCodes.add(await stop(plan.signal));
    await playing;
    await Promise.all(live.flatMap(({ bots }) => bots.map(({ player }) => player.closed)));
    expect(unusualIn(await log)).toEqual([]);
  }

  const journals = games.map(({ id }) => journalOf(dataDirectory, id));
  const audits = games.map(({ bots }, at) => audit(journals[at], bots));
  for (const one of audits) expect(one).toMatchObject({ ...SOUND, appliedUnanswered: [] });
  return {
    ...figures,
    games: games.length,
    ended: journals.filter((rows) => rows.at(-1).game.board.ending).length,
    acknowledged: audits.reduce((sum, one) => sum + one.acknowledged, 0),
    lost: audits.flatMap(({ lost }) => lost).length,
    doubled: audits.flatMap(({ doubled }) => doubled).length,
  };
}
