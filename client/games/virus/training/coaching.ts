import { words } from '#client/wording/virus.ts';
import { lowest } from '#shared/lists.ts';
import type { Board, Hero, Training } from '#shared/virus/board.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import { TRAINING_EXIT, TRAINING_LAB_SITE } from '#shared/virus/content/training.ts';
import { frontierOf } from '#shared/virus/fit.ts';
import { type Cell, gridDistance, START } from '#shared/virus/grid.ts';
import { groupCells } from '#shared/virus/occupants.ts';
import { routesFrom } from '#shared/virus/routes.ts';
import { WAY_OUT } from '../gestures/moving.ts';
import type { Model } from '../model.ts';

/** What the coach says now, and the cell or the button's key that it points at. */
export interface Coaching {
  text: string;
  cell?: Cell;
  keys?: string;
}

/** The next cell on the way to a goal, through built rooms as far as they go. */
function nextCell(board: Board, hero: Hero, goal: Cell): Cell | undefined {
  const routes = routesFrom(board, hero.cell);
  const built = routes.get(goal);
  if (built) return built[0];
  const ways = [...routes].flatMap(([cell, route]) =>
    frontierOf(board, cell).map((to) => ({ route, to })),
  );
  const open = ways.filter(({ to }) => to === goal || to !== board.labSite);
  const best = lowest(open, ({ route, to }) => route.length + 2 * gridDistance(to, goal));
  return best && (best.route[0] ?? best.to);
}

function goalOf(board: Board, hero: Hero, { step, fought }: Training): Cell | undefined {
  if (step === 1) return TRAINING_EXIT;
  if (step === 3) return TRAINING_LAB_SITE;
  if (step === 4) return board.antidote.cell ?? START;
  const free = groupCells(board).filter((cell) => !Object.values(fought).includes(cell));
  return lowest(free, (cell) => gridDistance(hero.cell, cell));
}

function atGoal(board: Board, hero: Hero, step: number): Coaching {
  if (step === 1)
    return hero.holdsExit
      ? { text: words.coach.holding }
      : { text: words.coach.activate, keys: 'A' };
  if (board.antidote.cell === hero.cell) return { text: words.coach.take, keys: 'T' };
  if (board.antidote.carrier === undefined) return { text: words.coach.wait, keys: 'E' };
  return { text: words.coach.leave, cell: WAY_OUT, keys: 'Enter' };
}

function underTheClock(model: Model, hero: Hero, training: Training): Coaching {
  const [board, intent] = [model.board.value, model.intent.value];
  const { step, passed, fought } = training;
  const goal = goalOf(board, hero, training);
  const cell = goal && nextCell(board, hero, goal);
  if (model.fleeingWith.value) return { text: words.coach.fleeTo, cell };
  if (model.round.value)
    return { text: step === 2 ? words.coach.firstOutcome : words.coach.outcome, keys: '1' };
  if (hero.done) return { text: words.coach.done };
  if (hero.stock.cube === 0) return { text: words.coach.noCubes, keys: 'E' };
  if (isInCombat(board, hero)) {
    // A throw that leaves no cube to walk on with only puts the wounds off.
    const armed = hero.stock.cube > 1 && hero.stock.bullet > 1;
    if (armed || (step === 2 && !fought[hero.seat]))
      return { text: step === 2 ? words.coach.firstThrow : words.coach.fight, keys: 'Enter' };
    if (cell) return { text: words.coach.unarmed, cell };
  }
  if (passed) return { text: words.coach.passed[step] ?? '', keys: 'E' };
  if (step === 2 && fought[hero.seat]) return { text: words.coach.wait, keys: 'E' };
  if (goal === hero.cell) return atGoal(board, hero, step);
  if (intent.kind === 'explore')
    return { text: intent.to === TRAINING_LAB_SITE ? words.coach.labCard : words.coach.card };
  if (!cell) return { text: words.coach.blocked };
  return {
    text:
      (board.rooms[cell]
        ? words.coach.walk[step]
        : step === 3
          ? words.coach.labCell
          : words.coach.explore) ?? '',
    cell,
  };
}

export function coachingOf(model: Model): Coaching | undefined {
  const [{ training, phase }, hero, prompt] = [
    model.board.value,
    model.hero.value,
    model.prompt.value,
  ];
  if (!training || hero?.status !== 'inside' || phase === 'ended') return undefined;
  if (prompt?.kind === 'ready')
    return { text: words.coach.briefings[training.step] ?? '', keys: 'Enter' };
  if (prompt)
    return { text: words.coach.prompts[prompt.kind] ?? words.coach.suggestion, keys: 'Enter' };
  if (phase === 'realTime' || model.round.value) return underTheClock(model, hero, training);
  return { text: phase === 'countdown' ? words.coach.countdown : words.coach.others };
}
