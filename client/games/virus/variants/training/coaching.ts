import { computed } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import { bestMend } from '#shared/games/virus/ai/rounds.ts';
import type { Board, Hero, Round, Training } from '#shared/games/virus/board.ts';
import { labOpenings } from '#shared/games/virus/clues/labs.ts';
import { bestOutcomes } from '#shared/games/virus/combat/best-outcomes.ts';
import { foesOf, isInCombat, roundOf } from '#shared/games/virus/combat/combat.ts';
import { woundsOnLeaving } from '#shared/games/virus/combat/entry-costs.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { whyIllegalAction } from '#shared/games/virus/legality.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { groupIn, healthOf } from '#shared/games/virus/map/occupants.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { selectionOf } from '../../controls/selection.ts';
import { offsetOf } from '../../map/descriptions.ts';
import type { Model } from '../../model.ts';
import { FIGHT_STEP, goalOf, stepToward } from './directions.ts';
import { coachWords } from './words.ts';

/** What the coach says now, and the cell or the button's key that it points at. */
export interface Coaching {
  text: string;
  cell?: Cell;
  keys?: string;
  /** The card to lay, and which way. */
  way?: CommandOf<'explore'>;
}

/** All that the coach goes by. */
export interface Situation {
  board: Board;
  hero: Hero;
  prompt?: Prompt;
  /** The cell that awaits its card. */
  exploring?: Cell;
  /** A throw's outcome has been chosen to flee with. */
  fleeing?: boolean;
}

function atGoal({ board, hero }: Situation, step: number): Coaching {
  if (step === 1)
    return hero.holdsExit ? { text: coachWords.holding } : { text: coachWords.activate, keys: 'A' };
  const lies = board.antidote.cell === hero.cell;
  if (lies && whyIllegalAction(board, hero, { type: 'takeAntidote' }))
    return { text: coachWords.noCubes, keys: 'E' };
  if (lies) return { text: coachWords.take, keys: 'T' };
  if (board.antidote.carrier === undefined) return { text: coachWords.wait, keys: 'E' };
  return { text: coachWords.leave, cell: WAY_OUT, keys: 'Enter' };
}

/** After the lesson on fighting, a throw that does not clear the room is spent on getting out of it. */
function afterThrow(
  { board, hero }: Situation,
  round: Round,
  step: number,
  onward?: Cell,
): Coaching {
  if (step === FIGHT_STEP) return { text: coachWords.firstOutcome, keys: '1' };
  if (bestMend(board, hero, round)) return { text: coachWords.mend, keys: 'V' };
  const clears = bestOutcomes(board, round)[0].kills.length >= foesOf(board, hero).length;
  const canFlee = round.kind === 'melee' && onward && hero.stock.cube > 0;
  return clears || !canFlee
    ? { text: coachWords.outcome, keys: '1' }
    : { text: coachWords.flee, keys: 'Z' };
}

function inFight({ board, hero }: Situation, step: number, onward?: Cell): Coaching {
  if (step === FIGHT_STEP) return { text: coachWords.firstThrow, keys: 'Enter' };
  // A throw that leaves no cube to walk on with only puts the wounds off.
  if (hero.stock.cube > 2 && hero.stock.bullet > 1)
    return { text: coachWords.fight, keys: 'Enter' };
  const survives = woundsOnLeaving(board, hero) < healthOf(hero);
  return onward && survives
    ? { text: coachWords.unarmed, cell: onward }
    : { text: coachWords.stand, keys: 'E' };
}

/** Enough to walk in, throw, and flee with the throw. */
function isFit(hero: Hero): boolean {
  return hero.stock.cube >= 4 && hero.stock.bullet > 1 && healthOf(hero) > 3;
}

function atCards(
  { board, hero }: Situation,
  goal: Cell | undefined,
  to: Cell,
  isLab: boolean,
): Coaching {
  const way = goal ? stepToward(board, hero, goal, to) : undefined;
  if (!goal || way?.type !== 'explore') return { text: coachWords.anyCard };
  return { text: isLab ? coachWords.labCard : coachWords.card(offsetOf(to, goal)), way };
}

function underTheClock(situation: Situation, training: Training): Coaching {
  const { board, hero, exploring, fleeing } = situation;
  const { step, passed, fought } = training;
  const [goal, round] = [goalOf(board, hero, training), roundOf(board, hero.seat)];
  const cell = goal && stepToward(board, hero, goal)?.to;
  const finishesLab = (to?: Cell): boolean =>
    step === 3 && labOpenings(board).some((one) => one.cell === to);
  if (exploring) return atCards(situation, goal, exploring, finishesLab(exploring));
  if (fleeing) return { text: coachWords.fleeTo, cell };
  if (round) return afterThrow(situation, round, step, cell);
  if (hero.done) return { text: coachWords.done };
  if (passed) return { text: coachWords.passed[step] ?? '', keys: 'E' };
  if (step === FIGHT_STEP && fought[hero.seat]) return { text: coachWords.wait, keys: 'E' };
  if (hero.stock.cube === 0) return { text: coachWords.noCubes, keys: 'E' };
  if (goal === hero.cell && step !== FIGHT_STEP) return atGoal(situation, step);
  if (isInCombat(board, hero)) return inFight(situation, step, cell);
  if (!cell) return { text: coachWords.blocked, keys: 'E' };
  if (step !== FIGHT_STEP && groupIn(board, cell).length > 0 && !isFit(hero))
    return { text: coachWords.rest, keys: 'E' };
  if (board.rooms[cell]) return { text: coachWords.walk[step] ?? '', cell };
  return { text: finishesLab(cell) ? coachWords.labCell : coachWords.explore, cell };
}

export function coachingIn(situation: Situation): Coaching | undefined {
  const { board, hero, prompt } = situation;
  const { training, phase } = board;
  if (!training || (hero.status !== 'inside' && !prompt) || phase === 'ended') return undefined;
  if (prompt?.kind === 'ready')
    return { text: coachWords.briefings[training.step] ?? '', keys: 'Enter' };
  if (prompt)
    return {
      text: coachWords.prompts[prompt.kind] ?? coachWords.suggestion,
      keys: prompt.kind === 'deepWound' ? 'V' : 'Enter',
    };
  if (phase === 'realTime' || roundOf(board, hero.seat)) return underTheClock(situation, training);
  return { text: phase === 'countdown' ? coachWords.countdown : coachWords.others };
}

/** Several parts of the screen ask, and it takes a search. */
export const coachingOf = perModel((model: Model) =>
  computed((): Coaching | undefined => {
    const [board, hero, { intent, fleeingWith }] = [
      model.board.value,
      model.hero.value,
      selectionOf(model),
    ];
    if (!hero || !board.training || model.feed.viewMode !== 'playing') return undefined;
    const exploring = intent.value.kind === 'explore' ? intent.value.to : undefined;
    return coachingIn({
      board,
      hero,
      prompt: model.prompt.value,
      exploring,
      fleeing: !!fleeingWith.value,
    });
  }),
);
