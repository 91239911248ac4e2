import { harmOfBreeding } from '#shared/games/virus/ai/placing.ts';
import { breedingOptions, debtOf } from '#shared/games/virus/creatures/breeding.ts';
import { coloursOf } from '#shared/games/virus/map/colours.ts';
import { fromLead, heroAt } from '#shared/games/virus/map/occupants.ts';
import type { Breeding, Debt, Prompt } from '#shared/games/virus/prompts.ts';
import { type Colour, LEADERS, MINIONS, type PoolFigure } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { ask, boardSnapshot, choices, doNext, type Play } from '../engine/play.ts';
import type { Step } from '../state.ts';
import { placeCreature } from './placing.ts';

/** V-56: from the Lead clockwise. The cubes of the dead and the departed breed too. */
export function beginBreeding(play: Play): void {
  const board = boardSnapshot(play);
  const debts = fromLead(board).map(({ seat }) => debtOf(board, seat));
  doNext(play, ...debts.map((debt): Step => ({ step: 'breed', ...debt })));
}

/** V-56, V-57: asks for the next creature owed. What can be neither placed nor moved lapses. */
export function breed(play: Play, { debtor, colours, leaders, extra }: Debt): void {
  if (colours.length === 0) return;
  const board = boardSnapshot(play);
  const owed = distinct(colours.flatMap((colour) => coloursOf({ colour })));
  const figuresOf = (colour: Colour, kinds: readonly PoolFigure[]): PoolFigure[] =>
    play.rules.figuresFor(board, colour, kinds);
  const leading = owed.filter((colour) => leaders > 0 && figuresOf(colour, LEADERS).length > 0);
  const forLeader = breedingOptions(board, leading, (colour) => figuresOf(colour, LEADERS));
  // A minion may still fit where the Leader does not.
  const isLeaderNext = forLeader.length > 0;
  const options = isLeaderNext
    ? forLeader
    : breedingOptions(board, owed, (colour) => figuresOf(colour, MINIONS));
  if (options.length === 0) return;
  const debt = {
    debtor,
    colours: [...colours],
    leaders: isLeaderNext ? leaders : 0,
    ...(extra && { extra }),
  };
  // V-64: the Lead places whatever an absent hero owes.
  const seat = heroAt(board, debtor).status === 'inside' ? debtor : board.lead;
  ask(play, seat, { kind: 'breed', about: debt, ...choices(options, harmOfBreeding(board)) });
}

export function answerBreed(play: Play, { about }: Prompt<'breed'>, option: Breeding): void {
  const { colour, cell, figure } = option;
  const paid = about.colours.indexOf(about.colours.includes(colour) ? colour : 'multi');
  doNext(play, {
    step: 'breed',
    ...about,
    colours: about.colours.toSpliced(paid, 1),
    // Moving a group does not settle a Leader.
    leaders: Math.max(0, about.leaders - Number(figure !== undefined)),
  });
  if (figure) {
    placeCreature(play, figure, cell, { owedTo: colour });
  } else {
    play.vault.marches[cell] = { steps: 1, bonusesTaken: [], nudged: true };
    doNext(play, { step: 'stepGroup', cell });
  }
}
