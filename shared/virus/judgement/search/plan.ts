import { count } from '#shared/lists.ts';
import { debtOf } from '../../breeding.ts';
import { foesOf, isInCombat, priceOfFlight } from '../../combat.ts';
import type { Action } from '../../commands.ts';
import { mapIncome } from '../../income.ts';
import { healthOf } from '../../occupants.ts';
import { isVisit } from '../aims.ts';
import { isOperator } from '../demands.ts';
import { isMatch } from '../matches.ts';
import type { Prospect } from '../prospect.ts';
import { QUARTERS } from '../spots.ts';
import { packOf } from '../survey.ts';
import { isAlive, SEARCH } from '../worth.ts';
import { offerDeeds } from './deeds.ts';
import { type Turning, turningsOf } from './hand.ts';
import { layingsAt } from './laying.ts';
import { rate } from './rating.ts';
import { actionsOf, enter, leave, type Offer, type Stage, undoEdits } from './stage.ts';
import { afterLaying, afterMove, isEnterable } from './steps.ts';

function firstStage(prospect: Prospect, mayThrow: boolean): Stage {
  const { board, hero, survey, clues } = prospect;
  const { stock } = hero;
  const foes = foesOf(board, hero);
  const flight = priceOfFlight(board, foes, hero);
  return {
    before: undefined,
    action: undefined,
    edits: [],
    at: survey.at(hero.cell),
    cubes: stock.cube,
    spent: hero.spentPile,
    bullets: stock.bullet,
    shields: stock.shield,
    breaches: stock.breach,
    doors: stock.door,
    explosives: Math.max(0, stock.explosive - Number(isOperator(board, hero))),
    adrenaline: stock.adrenaline,
    health: healthOf(hero),
    doses: hero.adrenalineUsed,
    laid: 0,
    labCards: prospect.labCards,
    income: mapIncome(board, hero.seat),
    owed: debtOf(board, hero.seat).colours.length,
    matches: clues.length > 0 ? count(survey.rooms, (room) => isMatch(room, clues)) : 0,
    fight: isInCombat(board, hero)
      ? { pack: packOf(board, foes), flight, thrown: !mayThrow || foes.length === 0 }
      : undefined,
    achieved: isVisit(prospect.aim) && prospect.goal?.cell === hero.cell,
    last: false,
    gained: 0,
    promised: 0,
    worth: 0,
    hope: 0,
  };
}

function offerSteps(prospect: Prospect, turnings: Turning[], stage: Stage, offer: Offer): void {
  const { at } = stage;
  if (stage.cubes === 0) return;
  for (const to of at.links) if (isEnterable(to)) offer(afterMove(prospect, stage, to, 'teleport'));
  for (const side of QUARTERS) {
    const to = at.around[side];
    if (!at.leadsOn(side) || at.isShut(side)) continue;
    if (to.face.built) {
      if (isEnterable(to)) offer(afterMove(prospect, stage, to));
    } else if (to.cell !== prospect.board.labSite) {
      for (const laying of layingsAt(prospect, turnings, stage, to))
        offer(afterLaying(prospect, stage, to, laying));
    }
  }
}

/** Keeps the beam in order, and to two stages in any one room. */
function admit(beam: Stage[], stage: Stage): void {
  const rank = beam.findIndex(({ hope }) => hope < stage.hope);
  beam.splice(rank < 0 ? beam.length : rank, 0, stage);
  const third = beam.filter(({ at }) => at === stage.at)[2];
  if (third) beam.splice(beam.indexOf(third), 1);
  if (beam.length > SEARCH.width) beam.pop();
}

function cardsIn(laid: number): number {
  return laid === 0 ? 0 : (laid & 1) + cardsIn(laid >> 1);
}

/** The best way found to spend the rest of the turn, by a beam search over the hero's own actions. */
export function planTurn(prospect: Prospect, mayThrow = true): Action[] {
  const turnings = turningsOf(prospect);
  const bars = { worth: Number.NEGATIVE_INFINITY, hope: Number.NEGATIVE_INFINITY };
  let best = firstStage(prospect, mayThrow);
  rate(prospect, best, bars);
  let next = [best];
  let rated = 0;
  const offer: Offer = (stage) => {
    bars.worth = best.worth;
    bars.hope = next[SEARCH.width - 1]?.hope ?? Number.NEGATIVE_INFINITY;
    rate(prospect, stage, bars);
    undoEdits(stage);
    rated += 1;
    // V-77: a refill that cannot be completed ends the game.
    const emptiesDeck =
      stage.laid > 0 && !prospect.isLastTurn && cardsIn(stage.laid) > prospect.cardsToSpare;
    if (stage.worth > best.worth && (stage.last || !emptiesDeck)) best = stage;
    if (!stage.last && isAlive(stage.health) && stage.hope > bars.hope) admit(next, stage);
  };
  while (next.length > 0 && !best.last && rated < SEARCH.stages) {
    const beam = next;
    next = [];
    for (const stage of beam) {
      enter(stage);
      offerSteps(prospect, turnings, stage, offer);
      offerDeeds(prospect, stage, offer);
      leave(stage);
    }
  }
  return actionsOf(best);
}
