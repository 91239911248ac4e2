import { isDeepStrictEqual } from 'node:util';
import { applyPatches, freeze, produce } from 'immer';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'zod/mini';
import { GAMES } from '#server/games/index.ts';
import { isOnlyPlay, tableViewOf } from '#server/rooms/room-state.ts';
import { openStream } from '#server/table/engine/random.ts';
import { deadlineOf, stepsOfTransition, transition } from '#server/table/engine/transition.ts';
import { range } from '#shared/lists.ts';
import { factsFor } from '#shared/table/facts.ts';
import { KITS } from '#tests/games/index.ts';
import { Wire } from '#tests/support/wire.ts';
import { playAtRandom, type Recording } from './random-play.ts';

/** For each number of seats. More are played while a goal of the kit has not been reached. */
const GAMES_A_SEAT_COUNT = Number(process.env.CONFORMANCE_GAMES ?? 1);
const MOST_EXTRA_ROUNDS = 25;
const PLAYING_TIMEOUT_MS = 600_000;

const saved = (value) => JSON.parse(JSON.stringify(value));

const content = import.meta.glob('../../shared/games/*/content/*.ts', { eager: true });
const contentAtFirst = saved(content);

/** `toEqual`, with a quicker way first, as it runs on whole states many thousands of times. */
function expectSame(actual, expected, place) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, place).toEqual(expected);
}

describe.each(GAMES)('$id', (game) => {
  const kit = KITS[game.id];
  const recordings: Recording[] = [];
  const unreached = new Set(kit?.goals);

  beforeAll(() => {
    expect(kit, 'Every game needs a kit in tests/games/index.ts').toBeDefined();
    const { fewest, most } = game.seating(parse(game.optionsParser, {}));
    const seatCounts = range(most + 1).slice(fewest);
    const wanted = () => GAMES_A_SEAT_COUNT + (unreached.size > 0 ? MOST_EXTRA_ROUNDS : 0);
    const reachesGoals = ({ accepted }: Recording) =>
      accepted
        .filter(({ input }) => input.kind === 'command')
        .flatMap(({ before, input }) => kit.goalsOf(before.game, input.seat, input.command))
        .filter((goal) => unreached.delete(goal)).length > 0;
    for (const { options, seats } of kit.mixes) {
      recordings.push(playAtRandom(game, kit, seats, 0, options));
      reachesGoals(recordings.at(-1));
    }
    for (let number = 0; number < wanted(); number++) {
      for (const seats of seatCounts) {
        const played = playAtRandom(game, kit, seats, number);
        if (reachesGoals(played) || number < GAMES_A_SEAT_COUNT) recordings.push(played);
      }
    }
  }, PLAYING_TIMEOUT_MS);

  test('random play ends, with no dead end', () => {
    for (const { name, last } of recordings) expect(last.status, name).toBe('ended');
  });

  test('random play reaches every type of command and kind of decision', () => {
    expect([...unreached]).toEqual([]);
  });

  test('play leaves the cards and figures that all tables share as they were', () => {
    expect(Object.keys(content)).not.toEqual([]);
    expect(saved(content)).toEqual(contentAtFirst);
  });

  test('nothing is created or lost', () => {
    for (const { first, accepted } of recordings) {
      const facts = [];
      const atFirst = kit.inventory(first.game, facts);
      for (const { place, change } of accepted) {
        facts.push(...change.facts.map(({ fact }) => fact));
        expectSame(kit.inventory(change.state.game, facts), atFirst, place);
      }
    }
  });

  test('the winners are seats of the table, and a game that was not lost has some', () => {
    for (const { name, last } of recordings) {
      const [{ winners }, seats] = [game.outcome(last.game), [...last.seats.keys()]];
      expect(
        seats.filter((seat) => winners.includes(seat)),
        name,
      ).toEqual(winners.toSorted());
      if (game.progress(game.publicView(last.game)).lostTo === undefined)
        expect(winners, name).not.toEqual([]);
    }
  });

  // The table discards the draft, so only what lives outside it could carry a refusal's trace.
  test('a refused command is told why, and is refused alike by a reloaded table', () => {
    const refused = recordings.flatMap(({ deal, refused }) =>
      refused.map((step) => ({ deal, ...step })),
    );
    expect(refused.length).toBeGreaterThan(100);
    for (const [index, { deal, place, before, input, now, change }] of refused.entries()) {
      expect(input.kind, place).toBe('command');
      expect(change.refusal.message, place).toMatch(/^[A-Z].+[.!?]$/);
      if (index % 50 > 0) continue;
      const again = transition(deal, freeze(saved(before), true), saved(input), now);
      expect(again.refusal, place).toEqual(change.refusal);
    }
  });

  // The twin is never sent the refused commands, so it also shows that they left no trace.
  test('a twin that is saved and reloaded after every input stays equal', () => {
    for (const { deal, first, accepted } of recordings) {
      let twin = freeze(saved(first), true);
      for (const { place, input, now, change } of accepted) {
        const { patches, facts } = transition(deal, twin, saved(input), now);
        twin = applyPatches(twin, saved(patches));
        expectSame([twin, saved(facts)], [change.state, change.facts], place);
      }
    }
  });

  test('an input gives the same when the steps of other tables come between its own', () => {
    const tables = recordings.slice(0, 4).map(function* ({ deal, accepted }) {
      for (const { place, before, input, now, change } of accepted.slice(0, 200)) {
        expectSame(yield* stepsOfTransition(deal, before, input, now), change, place);
        yield;
      }
    });
    while (tables.filter((steps) => !steps.next().done).length > 0);
  });

  test('a room keeps its view of the table only where working it out would give the same', () => {
    const presence = { seats: () => [0], isOverdue: () => false, spectators: 0 };
    const tableIn = (state) => {
      const isSilent = game.clock?.isSilent?.(state.game, false) === true;
      return { game, record: { watchId: 'w' }, state, presence, isSilent, storeDown: false };
    };
    let kept = 0;
    for (const { place, before, change } of recordings.flatMap(({ accepted }) => accepted)) {
      const [shown, table] = [tableViewOf(tableIn(before)), tableIn(change.state)];
      if (!isOnlyPlay(shown, before, table)) continue;
      kept += 1;
      expectSame(shown, tableViewOf(table), place);
    }
    expect(kept > 0).toBe(game.clock !== undefined);
  });

  test('changing what a viewer may not know changes nothing that the viewer receives', () => {
    const received = ({ state, facts, refusal }, viewer) => ({
      board: game.publicView(state.game),
      view: viewer === undefined ? undefined : game.seatView(state.game, viewer),
      facts: factsFor(facts, viewer),
      deadline: deadlineOf(game, state),
      refusal,
    });
    for (const { deal, first, accepted } of recordings) {
      const random = openStream(deal.seed, 'secrets', {});
      for (const { place, before, input, now, change } of accepted) {
        // The place past the last seat is a spectator's.
        const seat = [...first.seats.keys()][random.below(first.seats.length + 1)];
        const facts = change.facts.map(({ fact }) => fact);
        const step = { before: before.game, after: change.state.game, facts };
        const other = produce(before, (draft) => kit.scramble(draft.game, step, seat, random));
        expect(other === before, `nothing was scrambled at ${place}`).toBe(false);
        const theirs = received(transition(deal, other, input, now), seat);
        expectSame(theirs, received(change, seat), `${place}, seen from seat ${seat}`);
      }
    }
  });

  test('what a client decodes is the public view, however late it joined', () => {
    for (const { name, first, accepted } of recordings) {
      const wire = new Wire(game.boardSchema);
      expectSame(wire.send(game.publicView(first.game)), game.publicView(first.game), name);
      for (const [index, { place, change }] of accepted.entries()) {
        const board = game.publicView(change.state.game);
        expectSame(wire.send(board), board, place);
        if (index % 25 === 0) expectSame(wire.joinLate(), board, `${place}, joining late`);
      }
    }
  });
});
