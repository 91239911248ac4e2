import { describe, expect, it } from 'vitest';
import { adviceFor } from '#client/games/virus/advice/advice-line.ts';
import { matchesText } from '#client/games/virus/clues/matches.ts';
import { harmOfStaying, harmTo } from '#client/games/virus/combat/descriptions.ts';
import { toolWords } from '#client/games/virus/controls/tool-words.ts';
import { gainFrom, wastesAdvantage } from '#client/games/virus/economy/cap.ts';
import { endingWords } from '#client/games/virus/ending/words.ts';
import { goalsOf } from '#client/games/virus/mission/goal-places.ts';
import { hintFor } from '#shared/games/virus/ai/hint.ts';
import { claimsOf } from '#shared/games/virus/clues/claims.ts';
import { sitesFor } from '#shared/games/virus/clues/clues.ts';
import { aftermathOf } from '#shared/games/virus/combat/aftermath.ts';
import { bestOutcomes, suggestedSpending } from '#shared/games/virus/combat/best-outcomes.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { MAJOR_RESOURCES } from '#shared/games/virus/economy/advantages.ts';
import { bleedingFrom } from '#shared/games/virus/heroes/bleeding.ts';
import { isWiseToLeave, prospectOfLeaving } from '#shared/games/virus/turn/leaving.ts';
import { COMPUTER_GOODS, spareOf } from '#shared/games/virus/variants/demands.ts';
import { range } from '#shared/lists.ts';
import { A, B, NO_PURCHASE, QUIET, scenario } from '../support/scenario.ts';

const nameOf = (seat) => ['Ada', 'Grace'][seat];
const adviceIn = (game, seat = A) => adviceFor(game.board, game.hero(seat), nameOf);
const prospectIn = (game, seat = A) => prospectOfLeaving(game.board, game.hero(seat), 0);
const carrying = { wayOpen: true, antidote: { carrier: A } };

it('VV-14 a lone carrier is sent to the Computer and not to Start, and always told what it takes', () => {
  const game = scenario('[start A]-[red]-[computer]', {
    reboot: true,
    board: carrying,
    A: { book: 1, explosive: 1 },
  });
  expect(adviceIn(game)).toMatch(/does not win yet.*Computer.*a book and an explosive/);
  expect(prospectIn(game)).toBe('loses');
  expect(goalsOf(game.board, game.hero(A)).map(({ cell }) => cell)).toEqual(['2,0']);
  expect(adviceIn(game.move(A, 'east', 'east'))).toMatch('Press Shut down');
  expect(adviceIn(game.send(A, 'shutDown'))).toBe('Get back to Start and leave!');
});

it('VV-14 the last book and explosive are kept, unless a team-mate holds both', () => {
  const spare = (A, B) => {
    const game = scenario('[start A B]', { reboot: true, A, B });
    return COMPUTER_GOODS.map((good) => spareOf(game.board, game.hero(0), good));
  };
  expect(spare({ book: 2, explosive: 1 }, {})).toEqual([1, 0]);
  expect(spare({ book: 1 }, { explosive: 1 })).toEqual([0, 0]);
  expect(spare({ book: 1 }, { book: 1, explosive: 1 })).toEqual([1, 0]);
});

it('VV-15 a lone carrier is sent for the Child, and home once it follows', () => {
  const game = scenario('[start A]-[scenario child]', { saveTheChild: true, board: carrying });
  expect(adviceIn(game)).toMatch(/does not win yet.*Reach it/);
  expect(adviceIn(game.move(A, 'east'))).toBe('Get back to Start and leave!');
});

it('VV-14 VV-17 a Captive who alone can shut the Computer down is not sent out with what it takes', () => {
  const goods = { book: 1, explosive: 1 };
  const withGoods = (holders) =>
    scenario('[start A B]-[computer]', {
      captive: true,
      reboot: true,
      board: { wayOpen: true, captive: B },
      ...holders,
    });
  const alone = withGoods({ B: goods });
  expect(adviceIn(alone, B)).toMatch('First shut the Computer down');
  expect(isWiseToLeave(alone.board, alone.hero(B), 0)).toBe(false);
  const both = withGoods({ A: goods, B: goods });
  expect(adviceIn(both, B)).toMatch(/saves the Captive.*Computer/);
  expect(isWiseToLeave(both.board, both.hero(B), 0)).toBe(true);
});

it('a carrier with no cubes is told of their adrenaline, whose wound cannot kill once they are out', () => {
  const game = scenario('[start A]', { board: carrying, A: { cube: 0, adrenaline: 1 } }).arrange(
    ({ board }) => {
      Object.assign(board.heroes[A], { hitPoints: 1, spentPile: 5 });
    },
  );
  expect(adviceIn(game)).toMatch('Adrenaline gives more');
  expect(toolWords.adrenalinePrice(harmTo(game.hero(A), 1), true)).toMatch(
    'fatal unless you have left',
  );
  expect(game.send(A, 'useAdrenaline').send(A, 'leave').playTo('ended').teamWon).toBe(true);
});

it('VV-17 the Captive is told to leave, and is not warned against it', () => {
  const game = scenario('[start A B]', { captive: true, board: { wayOpen: true, captive: B } });
  expect(adviceIn(game, B)).toMatch('saves the Captive');
  expect([prospectIn(game, A), prospectIn(game, B)]).toEqual(['emptyHanded', 'saves']);
});

describe('V-48 a deep wound with 1 hit point left', () => {
  const wounded = (A, settings = {}) => {
    const game = scenario('[start]-[gas]-[red A]', { wounds: ['deep'], A, ...settings });
    return game.arrange(({ board }) => {
      board.heroes[0].hitPoints = 2;
    });
  };
  const asked = (game) => game.move(A, 'west').playTo('deepWound');
  const said = (game) => bleedingFrom(game.board, game.hero(A), game.prompt(A).about.wound);
  const hinted = (game) =>
    game.prompt(A).options[hintFor(game.board, game.seenBy(A).view, 0).command.option];

  it('is fatal, and the hint redraws it', () => {
    const game = asked(wounded({}));
    expect([said(game), hinted(game)]).toEqual([
      { now: true, later: true, fatal: true },
      { redraw: true },
    ]);
  });

  it('is harmless to a Field Medic, for whom neither the hint nor a standing order flips a card', () => {
    const medic = () => wounded({ skills: ['fieldMedic'] });
    const game = asked(medic());
    expect([said(game), hinted(game)]).toEqual([
      { now: false, later: false, fatal: false },
      { redraw: false },
    ]);
    const ordered = medic().send(A, { type: 'setOrders', redrawDeepWounds: true });
    expect(ordered.move(A, 'west').playTo('shop').hero(A)).toMatchObject({
      flipped: [],
      status: 'inside',
    });
  });

  it('only waits a turn under an event that stops bleeding', () => {
    const events = [{ ...QUIET, effects: { noBleeding: 1 } }];
    expect(said(asked(wounded({}, { events, turn: 2 })))).toEqual({
      now: false,
      later: true,
      fatal: false,
    });
  });
});

it('V-37 with 1 hit point, the first outcome and the one that time gives are those that cost no wound', () => {
  const game = scenario('[start]-[red A 3tricker 2zombie]').arrange(({ board }) => {
    board.heroes[A].hitPoints = 1;
  });
  const round = roundOf(game.fight(A, { cube: 3, bullet: 3 }).board, A);
  const [first] = bestOutcomes(game.board, round);
  expect(game.copy().spend(A, first).wounds(A)).toEqual([]);
  expect(suggestedSpending(game.board, round)).toMatchObject(first);
});

it('V-40 shields count the same in the fight’s panel and in an outcome', () => {
  const game = scenario('[start]-[red A 3zombie]', { A: { shield: 2 } });
  expect(harmOfStaying(game.board, game.hero(A)).wounds).toBe(1);
  const round = roundOf(game.fight(A, { cube: 3, bullet: 3 }).board, A);
  const [said] = aftermathOf(game.board, round, { kills: [], dodges: game.ids('zombie') });
  expect(said).toMatchObject({ wounds: 0, woundsAtZero: 1 });
});

it('V-61 an Advantage is worth only what fits under the cap, and one that adds nothing is caught', () => {
  const game = scenario('[start A]');
  const taking = (flips, majorAdvantages) => [
    game.board,
    game.hero(A),
    { ...NO_PURCHASE, flips: range(flips).map((at) => `A${at}`), majorAdvantages },
  ];
  expect([0, 3, 5].map((flips) => gainFrom(...taking(flips, 0), MAJOR_RESOURCES))).toEqual([
    18, 12, 0,
  ]);
  const wasteful = [
    [5, 0],
    [6, 0],
    [0, 2],
    [2, 1],
    [3, 1],
  ].map((one) => wastesAdvantage(...taking(...one)));
  expect(wasteful).toEqual([false, true, false, false, true]);
});

it('V-75 claims that cannot both be true are said to be so, and mark no place to build', () => {
  const { board } = scenario('[start A B]-[red]-');
  const [threeOpenings, twoOpenings, besideRed] = [2, 3, 23];
  expect(matchesText(board, [besideRed, twoOpenings, threeOpenings])).toMatch(
    /^No room can match “Has 2 openings” and “Has 3 openings”/,
  );
  expect(sitesFor(board, [besideRed, twoOpenings, threeOpenings])).toEqual([]);
  expect(matchesText(board, [threeOpenings, threeOpenings])).toBe(
    'No room matches. Build one: with 3 openings.',
  );
});

it('V-78 the ending gives every claim in its order, a true one after a lie too', () => {
  const game = scenario('[start A B]', { spy: true, A: { hidden: [2] } });
  const claim = (clue) =>
    endingWords.testimony(
      2,
      claimsOf(game.send(A, { type: 'claim', card: 0, clue }).board.hiddenClues[0]),
    );
  expect([claim(3), claim(2), claim(3)]).toEqual([
    'Lied: held “Has 3 openings”, and claimed “Has 2 openings”.',
    'Lied: held “Has 3 openings”, and claimed “Has 2 openings”, then told the truth.',
    'Lied: held “Has 3 openings”, and claimed “Has 2 openings”, then told the truth, then claimed “Has 2 openings”.',
  ]);
});
