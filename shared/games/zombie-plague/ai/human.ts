import { lowest, sum } from '#shared/lists.ts';
import type { Board, Human } from '../board.ts';
import { aimOf, usualMode } from '../combat/aim.ts';
import { oddsOf } from '../combat/attack-chart.ts';
import type { Command } from '../commands.ts';
import { cardOf, isHuman, zombieAt } from '../figures.ts';
import { costOf, type HumanAction, whyIllegalAction } from '../humans/action-legality.ts';
import { facedOpenings, flareSquare } from '../humans/actions.ts';
import { adjoining, roomAt } from '../map/house.ts';
import { type Route, routesFrom } from '../map/routes.ts';
import { planCalled } from './called.ts';
import { caution, restlessness, standoff } from './caution.ts';
import { type Threat, threatsOn } from './danger.ts';
import { type Field, fieldOf } from './distance-field.ts';
import { type BotGoal, epilogueGoals, goalsOf } from './goals.ts';
import { planOf } from './plan.ts';

/** In action points. */
const WORTH = { goal: 4, kill: 2, intruder: 3, rival: 60, bite: 2.5, flare: 2, pointLeft: 0.9 };

interface Outlook {
  board: Board;
  botGoals: BotGoal[];
  field: Field;
  threats: Map<string, Threat>;
}

/** A deed at the end of a route, or none. */
interface Option {
  route: Route;
  deed?: HumanAction;
  gain: number;
}

function attackGain({ board, threats }: Outlook, human: Human): number {
  const { weapon, targets } = aimOf(board, human, usualMode(human));
  return sum(targets, (target) => {
    const { kill, shove } = oddsOf(weapon, isHuman(target));
    const within = (chance: number): number => 1 - (1 - chance) ** human.points;
    if (isHuman(target)) {
      const isRival = board.epilogue?.feud && target.seat !== human.seat;
      return within(kill) * (isRival ? WORTH.rival : -WORTH.rival);
    }
    const bites = threats.get(target.id)?.get(human.square) ?? 0;
    const worth = roomAt(target.square) ? WORTH.intruder : WORTH.kill;
    return within(kill) * worth + within(kill + shove / 2) * bites * WORTH.bite;
  });
}

function optionsAt(outlook: Outlook, start: Human, route: Route): Option[] {
  const { board, botGoals, field } = outlook;
  const { square, facing } = route;
  const human = { ...start, square, facing, points: start.points - route.cost };
  const options: Option[] = [{ route, gain: 0 }];
  const consider = (deed: HumanAction, gain: () => number): void => {
    if (human.points > 0 && !whyIllegalAction(board, human, deed))
      options.push({ route, deed, gain: gain() });
  };
  const spare = (human.points - 1) * WORTH.pointLeft;

  for (const goal of botGoals) {
    const { deed, opening = '', handicap } = goal;
    if (!deed || goal.square !== square || goal.facing !== facing) continue;
    const done: HumanAction = deed === 'search' ? { type: deed } : { type: deed, opening };
    consider(done, () => WORTH.goal + spare + (field(human) - handicap) / 2);
  }
  for (const { id, squares } of facedOpenings(board, human)) {
    const deed = { type: 'unbarricade', opening: id } as const;
    const beyond = { square: squares[squares[0] === square ? 1 : 0], facing };
    consider(deed, () => field(human) - field(beyond) - costOf(human, deed) / 2);
  }
  consider({ type: 'attack', mode: usualMode(human) }, () => attackGain(outlook, human));
  const [flare, lit] = [cardOf(human, 'flare'), flareSquare(board, human)];
  if (flare && lit && adjoining(board, lit).some((near) => zombieAt(board, near))) {
    consider({ type: 'use', card: flare.id }, () => WORTH.flare);
  }
  return options;
}

function scoreOf({ board, field, threats }: Outlook, { route, gain }: Option): number {
  const bites = sum([...threats.values()], (threat) => threat.get(route.square) ?? 0);
  const risk = bites * WORTH.bite * caution(board) + standoff(board, field, route);
  return gain - field(route) - risk + restlessness(board, route) - route.cost / 100;
}

/** What is always worth its point, as soon as it can be done. */
function firstThings(human: Human): HumanAction[] {
  const plays = (['energyDrink', 'bandages', 'ammo'] as const).flatMap((face): HumanAction[] => {
    const card = cardOf(human, face);
    return card ? [{ type: 'use', card: card.id }] : [];
  });
  return [...plays, { type: 'startEngine' }];
}

/** Weighs every way to spend the rest of the turn, and takes the first step of the best. */
export function humanBot(board: Board, human: Human): Command {
  if (human.points === 0) return { type: 'endTurn' };
  const first = firstThings(human).find((deed) => !whyIllegalAction(board, human, deed));
  if (first) return first;

  const botGoals = board.epilogue
    ? epilogueGoals(board, human)
    : goalsOf(board, human, planCalled(board) ?? planOf(board));
  const outlook: Outlook = {
    board,
    botGoals,
    field: fieldOf(board, human, botGoals),
    threats: threatsOn(board),
  };
  const options = routesFrom(board, human).flatMap((route) => optionsAt(outlook, human, route));
  const { route, deed } = lowest(options, (option) => -scoreOf(outlook, option)) ?? {};
  if (route && route.cost > 0) return { type: 'move', figure: human.id, steps: route.steps };
  return deed ?? { type: 'endTurn' };
}
