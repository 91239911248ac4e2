import type { Board, Hero } from './board.ts';
import {
  whyIllegalClaim,
  whyIllegalSharing,
  whyIllegalSuspicion,
  whyIllegalTrust,
} from './clues/claim-legality.ts';
import { whyIllegalRelief, whyIllegalThrow } from './combat/attack-legality.ts';
import { roundOf } from './combat/combat.ts';
import { whyIllegalRoundCommand } from './combat/round-legality.ts';
import { type Action, type Command, type HeroCommand, isBossCommand } from './commands.ts';
import {
  whyIllegalLateStart,
  whyIllegalNetRedraw,
  whyIllegalRecovery,
} from './economy/advantage-legality.ts';
import { whyIllegalPurchase } from './economy/shop-legality.ts';
import { cubeCost } from './heroes/action-cost.ts';
import { whyIllegalMovement } from './heroes/movement-legality.ts';
import { isOnMap } from './map/grid.ts';
import { whyIllegalActivation, whyIllegalSearch } from './map/room-legality.ts';
import {
  whyIllegalAdrenaline,
  whyIllegalEdgeAction,
  whyIllegalExplosives,
  whyIllegalGift,
} from './map/token-legality.ts';
import { ensure, type MaybeRefusal, refusal } from './refusals.ts';
import { isSilent } from './turn/clock.ts';
import { overdueSeats } from './turn/overdue.ts';
import { whyIllegalBossCommand } from './variants/boss-legality.ts';
import {
  whyIllegalResolution,
  whyIllegalShutDown,
  whyIllegalSmoke,
  whyIllegalTurningUp,
} from './variants/extras.ts';

function whyWrongTime(board: Board): MaybeRefusal {
  if (board.phase === 'realTime') return undefined;
  const before = ['setup', 'event', 'ready', 'countdown'].includes(board.phase);
  return refusal(before ? 'clockNotStarted' : 'clockEnded');
}

function whyAlreadyDecided(board: Board, hero: Hero): MaybeRefusal {
  return ensure(!board.awaited.some(({ seat }) => seat === hero.seat), 'decisionOpen');
}

/** When a hero may first act in this turn (V-32). */
export function startsAt(board: Board, hero: Hero): number {
  return board.clockStartsAt + hero.lateStart * 1000;
}

/** V-15: whether the hero may start any action now. */
export function whyIllegalTiming(board: Board, hero: Hero): MaybeRefusal {
  return (
    ensure(hero.status === 'inside', 'heroOut') ??
    whyWrongTime(board) ??
    ensure(!hero.lateStart, 'lateStart') ??
    whyAlreadyDecided(board, hero) ??
    ensure(!roundOf(board, hero.seat), 'throwOpen')
  );
}

function whyAgainstRule(board: Board, hero: Hero, action: Action): MaybeRefusal {
  switch (action.type) {
    case 'move':
    case 'explore':
    case 'leave':
    case 'teleport':
      return whyIllegalMovement(board, hero, action);
    case 'search':
      return whyIllegalSearch(board, hero);
    case 'activate':
      return whyIllegalActivation(board, hero);
    case 'takeAntidote':
      return ensure(board.antidote.cell === hero.cell, 'noAntidoteHere');
    case 'plantExplosives':
      return whyIllegalExplosives(board, hero, action.count);
    case 'useAdrenaline':
      return whyIllegalAdrenaline(hero);
    case 'give':
      return whyIllegalGift(board, hero, action);
    case 'fight':
    case 'joinFight':
    case 'shoot':
    case 'attackHero':
      return whyIllegalThrow(board, hero, action);
    case 'offerRelief':
    case 'acceptRelief':
      return whyIllegalRelief(board, hero, action);
    case 'shareClue':
      return whyIllegalSharing(board, hero, action.card);
    case 'trustClaims':
      return whyIllegalTrust(board, action);
    case 'turnCardUp':
      return whyIllegalTurningUp(board, hero, action.card);
    case 'shutDown':
      return whyIllegalShutDown(board, hero);
    case 'useSmoke':
      return whyIllegalSmoke(board, hero);
    default:
      return whyIllegalEdgeAction(board, hero, action);
  }
}

/** Whether an action is allowed where the hero stands and can be paid for, whatever the time. */
export function whyIllegalAction(board: Board, hero: Hero, action: Action): MaybeRefusal {
  return (
    whyAgainstRule(board, hero, action) ??
    ensure(hero.stock.cube >= cubeCost(board, hero, action), 'notEnoughCubes')
  );
}

function whyIllegalForHero(board: Board, hero: Hero, command: HeroCommand): MaybeRefusal {
  const inside = ensure(hero.status === 'inside', 'heroOut');
  switch (command.type) {
    case 'setOrders':
      return undefined;
    case 'ping':
      return (
        ensure(!isSilent(board), 'noPlanning') ?? ensure(isOnMap(command.cell), 'nothingToPing')
      );
    case 'suspect':
      return (
        ensure(!isSilent(board), 'noPlanning') ?? whyIllegalSuspicion(board, hero, command.seat)
      );
    case 'claim':
      return inside ?? whyIllegalClaim(board, hero, command);
    case 'done':
      return inside ?? whyWrongTime(board);
    case 'redrawNetCard':
      return whyIllegalTiming(board, hero) ?? whyIllegalNetRedraw(hero, command);
    case 'lateStart':
      return inside ?? whyIllegalLateStart(board, hero, command.cards);
    case 'recoverCards':
      return inside ?? whyIllegalRecovery(board, hero, command.cards);
    case 'buy':
      return inside ?? whyIllegalPurchase(board, hero, command);
    case 'reroll':
    case 'mend':
    case 'spend':
    case 'declare':
      return (
        inside ?? whyIllegalRoundCommand(board, hero, command) ?? whyAlreadyDecided(board, hero)
      );
    case 'resolve':
      return (
        inside ?? whyIllegalResolution(board, hero, command.token) ?? whyAlreadyDecided(board, hero)
      );
    default:
      return whyIllegalTiming(board, hero) ?? whyIllegalAction(board, hero, command);
  }
}

/**
 * Why a command is illegal, from the public board alone. The server enforces it, and the client
 * and the bots ask it first. Only the options of a prompt, which are private, are checked elsewhere.
 */
export function whyIllegal(
  board: Board,
  seat: number,
  command: Command,
  now: number,
): MaybeRefusal {
  if (command.type === 'answer' || command.type === 'acceptRest') return undefined;
  if (command.type === 'hurry')
    return ensure(overdueSeats(board, seat, now).length, 'nobodyToHurry');
  if (isBossCommand(command)) return whyIllegalBossCommand(board, seat, command);
  const hero = board.heroes[seat];
  return hero ? whyIllegalForHero(board, hero, command) : refusal('notAHero');
}
