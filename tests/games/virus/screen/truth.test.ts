import { expect, it } from 'vitest';
import { adviceFor } from '#client/games/virus/advice/advice-line.ts';
import { adviceWords } from '#client/games/virus/advice/words.ts';
import { offeredOutcomes } from '#client/games/virus/combat/boss-damage.ts';
import { harmOfStaying } from '#client/games/virus/combat/descriptions.ts';
import { gainFrom } from '#client/games/virus/economy/cap.ts';
import { virus } from '#server/games/virus/game.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { aftermathOf } from '#shared/games/virus/combat/aftermath.ts';
import { isInCombat, roundOf } from '#shared/games/virus/combat/combat.ts';
import { woundsOnLeaving } from '#shared/games/virus/combat/entry-costs.ts';
import { ADVANTAGE_RESOURCES } from '#shared/games/virus/economy/advantages.ts';
import { bleedingFrom } from '#shared/games/virus/heroes/bleeding.ts';
import { whyIllegal } from '#shared/games/virus/legality.ts';
import { faceUpCards } from '#shared/games/virus/map/fit.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { prospectOfLeaving } from '#shared/games/virus/turn/leaving.ts';
import { isMissionDone } from '#shared/games/virus/turn/victory.ts';
import { COMPUTER_GOODS, openDemands, spareOf } from '#shared/games/virus/variants/demands.ts';
import { count, range, sum } from '#shared/lists.ts';
import { botAt } from '../support/bot.ts';
import { NO_PURCHASE, TestGame } from '../support/scenario.ts';

// Bots play games with random options. At every decision, each thing that the screen would say of a
// choice is held against a copy of the game in which that choice is made.

const GAMES = 36;
const AT_ZERO = ['adrenaline', 'hero', 'finalAttack'];

const woundsTo = (game, seat, causes?) =>
  sum(
    game
      .facts('wounded')
      .filter((one) => one.seat === seat && (causes?.includes(one.cause) ?? true)),
    (one) => one.count,
  );

/** Nobody else has a throw to spend or a card to look at, which would change things before 0:00. */
const isQuiet = ({ board }) => Object.keys(board.rounds).length + board.awaited.length === 0;

/** Nothing if extra creatures come first (VV-2), for the Lead may then move a group out of a fight. */
function pastZero(game) {
  const ended = game.copy().endClock();
  return ended.facts('reinforced').some((one) => one.count > 0) ? undefined : ended;
}

function checkOutcomes(game, round, tally) {
  const { board } = game;
  const offered = offeredOutcomes(board, round);
  const deaths = offered.map((outcome) => {
    const spent = game.copy().send(round.spender, { type: 'spend', ...outcome });
    const ended = isQuiet(spent) && spent.board.phase === 'realTime' && pastZero(spent);
    const said = aftermathOf(board, round, outcome);
    for (const { seat, wounds, dies, woundsAtZero } of said) {
      const health = healthOf(board.heroes[seat]);
      expect(woundsTo(spent, seat, ['counterAttack', 'bossPower'])).toBe(Math.min(wounds, health));
      if (dies) expect(spent.hero(seat).status).toBe('dead');
      if (ended && !dies)
        expect(woundsTo(ended, seat, AT_ZERO)).toBe(Math.min(woundsAtZero, health - wounds));
      tally(dies ? 'deaths' : woundsAtZero > 0 ? 'final attacks' : 'outcomes');
    }
    return count(said, ({ dies }) => dies);
  });
  expect(deaths[0]).toBe(Math.min(...deaths));
}

function checkStaying(game, hero, tally) {
  const { wounds } = harmOfStaying(game.board, hero);
  if (wounds === 0 && !isInCombat(game.board, hero)) return;
  const ended = pastZero(game);
  if (!ended) return;
  expect(woundsTo(ended, hero.seat, AT_ZERO)).toBe(Math.min(wounds, healthOf(hero)));
  tally('stays');
}

function checkLeaving(game, hero, tally) {
  const { board } = game;
  if (whyIllegal(board, hero.seat, { type: 'leave' }, game.now)) return;
  const prospect = prospectOfLeaving(board, hero, woundsOnLeaving(board, hero));
  const left = game.copy().send(hero.seat, 'leave');
  expect(left.hero(hero.seat).status).toBe(prospect === 'dies' ? 'dead' : 'left');
  if (prospect !== 'dies') expect(isMissionDone(left.board)).toBe(prospect === 'wins');
  if (prospect === 'loses') expect(left.playTo('ended').teamWon).toBe(false);
  // A flight that would kill has a warning of its own.
  const advice = prospect === 'dies' ? '' : adviceFor(board, hero, String) || '';
  if (advice === adviceWords.leave) expect(isMissionDone(left.board)).toBe(true);
  if (advice.includes('leave: that saves'))
    expect(openDemands(left.board).length).toBeLessThan(openDemands(board).length);
  tally(prospect === 'wins' ? 'wins' : 'other departures');
}

function checkDeepWound(game, hero, { about }, tally) {
  const { now, fatal } = bleedingFrom(game.board, hero, about.wound);
  const kept = game.copy();
  while (kept.board.awaited.some(({ kind }) => kind === 'deepWound'))
    kept.answer(kept.board.awaited[0].seat);
  expect(woundsTo(kept, hero.seat, ['bleeding'])).toBe(now ? Math.min(1, healthOf(hero)) : 0);
  if (fatal) expect(kept.hero(hero.seat).status).toBe('dead');
  tally('deep wounds');
}

function checkShop(game, hero, tally) {
  const [card] = faceUpCards(hero);
  const flipping = { ...NO_PURCHASE, flips: [card?.id] };
  if (!card || game.refusal(hero.seat, flipping)) return;
  const incomeFrom = (purchase) => game.copy().send(hero.seat, purchase).facts('bought')[0].income;
  expect(incomeFrom(flipping) - incomeFrom(NO_PURCHASE)).toBe(
    gainFrom(game.board, hero, NO_PURCHASE, ADVANTAGE_RESOURCES),
  );
  tally('flips');
}

function checkScreenOf(game, hero, tally) {
  const [prompt, round] = [game.prompt(hero.seat), roundOf(game.board, hero.seat)];
  if (prompt?.kind === 'deepWound') checkDeepWound(game, hero, prompt, tally);
  else if (prompt?.kind === 'shop') checkShop(game, hero, tally);
  else if (prompt || game.board.phase !== 'realTime' || hero.status !== 'inside') return;
  else if (round?.spender === hero.seat && round.kind !== 'duel' && !round.joinUntil)
    checkOutcomes(game, round, tally);
  else if (isQuiet(game)) {
    checkStaying(game, hero, tally);
    checkLeaving(game, hero, tally);
  }
}

/** A hint is a bot's move, and must not use up what the Computer needs. */
function checkHint(board, hero, command) {
  const used = command.type === 'plantExplosives' ? { explosive: command.count } : command.loadout;
  for (const good of COMPUTER_GOODS)
    expect(used?.[good] ?? 0).toBeLessThanOrEqual(spareOf(board, hero, good));
}

it('what the screen says of wounds, bleeding, death, income and winning is what then happens', () => {
  const checked = {};
  const tally = (kind) => {
    checked[kind] = (checked[kind] ?? 0) + 1;
  };
  for (const number of range(GAMES)) {
    const seats = 1 + (number % 3);
    const options = virus.randomOptions(
      seats,
      openStream(seedFrom(`truth ${number}`), 'options', {}),
    );
    const game = TestGame.start(seats - options.bossPlayers, options, `truth ${number}`);
    while (!game.outcome) {
      let [seat, command] = [-1, undefined];
      while (!command && ++seat < seats) command = botAt(game, seat, { standIn: true });
      const hero = command && game.hero(seat);
      if (hero) checkScreenOf(game, hero, tally);
      if (hero) checkHint(game.board, hero, command);
      if (command) game.send(seat, command);
      else game.wait(1000);
    }
  }

  const kinds = [
    'outcomes',
    'final attacks',
    'deaths',
    'stays',
    'wins',
    'other departures',
    'deep wounds',
    'flips',
  ];
  for (const kind of kinds) expect(checked[kind], kind).toBeGreaterThanOrEqual(5);
});
