import type { Board, Hero } from '../board.ts';
import { isSilent } from '../clock.ts';
import { roundOf } from '../combat.ts';
import { type Action, type Command, type HeroCommand, isBossCommand } from '../commands.ts';
import { isOnMap } from '../grid.ts';
import { overdueSeats } from '../patience.ts';
import { judgeBossCommand } from '../variants/boss-commands.ts';
import { judgeResolution, judgeShutDown, judgeSmoke, judgeTurningUp } from '../variants/extras.ts';
import { judgeLateStart, judgeNetRedraw, judgeRecovery } from './advantages.ts';
import { judgeRelief, judgeThrow } from './attacks.ts';
import { judgeClaim, judgeSharing, judgeTrust } from './claims.ts';
import { cubeCost } from './cost.ts';
import { judgeMovement } from './movement.ts';
import { refusal, unless, type Verdict } from './refusals.ts';
import { judgeActivation, judgeSearch } from './rooms.ts';
import { judgeRoundCommand } from './rounds.ts';
import { judgePurchase } from './shop.ts';
import { judgeAdrenaline, judgeEdgeAction, judgeExplosives, judgeGift } from './tokens.ts';

function judgeClock(board: Board): Verdict {
  if (board.phase === 'realTime') return undefined;
  const before = ['setup', 'event', 'ready', 'countdown'].includes(board.phase);
  return refusal(before ? 'clockNotStarted' : 'clockEnded');
}

function judgeUndecided(board: Board, hero: Hero): Verdict {
  return unless(!board.awaited.some(({ seat }) => seat === hero.seat), 'decisionOpen');
}

/** When a hero may first act in this turn (V-32). */
export function startsAt(board: Board, hero: Hero): number {
  return board.clockStartsAt + hero.lateStart * 1000;
}

/** V-15: whether the hero may start any action now. */
export function judgeTiming(board: Board, hero: Hero): Verdict {
  return (
    unless(hero.status === 'inside', 'heroOut') ??
    judgeClock(board) ??
    unless(!hero.lateStart, 'lateStart') ??
    judgeUndecided(board, hero) ??
    unless(!roundOf(board, hero.seat), 'throwOpen')
  );
}

function judgeRule(board: Board, hero: Hero, action: Action): Verdict {
  switch (action.type) {
    case 'move':
    case 'explore':
    case 'leave':
    case 'teleport':
      return judgeMovement(board, hero, action);
    case 'search':
      return judgeSearch(board, hero);
    case 'activate':
      return judgeActivation(board, hero);
    case 'takeAntidote':
      return unless(board.antidote.cell === hero.cell, 'noAntidoteHere');
    case 'plantExplosives':
      return judgeExplosives(board, hero, action.count);
    case 'useAdrenaline':
      return judgeAdrenaline(hero);
    case 'give':
      return judgeGift(board, hero, action);
    case 'fight':
    case 'joinFight':
    case 'shoot':
    case 'attackHero':
      return judgeThrow(board, hero, action);
    case 'offerRelief':
    case 'acceptRelief':
      return judgeRelief(board, hero, action);
    case 'shareClue':
      return judgeSharing(board, hero, action.card);
    case 'trustClaims':
      return judgeTrust(board, action);
    case 'turnCardUp':
      return judgeTurningUp(board, hero, action.card);
    case 'shutDown':
      return judgeShutDown(board, hero);
    case 'useSmoke':
      return judgeSmoke(board, hero);
    default:
      return judgeEdgeAction(board, hero, action);
  }
}

/** Whether an action is allowed where the hero stands and can be paid for, whatever the time. */
export function judgeAction(board: Board, hero: Hero, action: Action): Verdict {
  return (
    judgeRule(board, hero, action) ??
    unless(hero.stock.cube >= cubeCost(board, hero, action), 'notEnoughCubes')
  );
}

function judgeHero(board: Board, hero: Hero, command: HeroCommand): Verdict {
  const inside = unless(hero.status === 'inside', 'heroOut');
  switch (command.type) {
    case 'setOrders':
      return undefined;
    case 'ping':
      return (
        unless(!isSilent(board), 'noPlanning') ?? unless(isOnMap(command.cell), 'nothingToPing')
      );
    case 'claim':
      return inside ?? judgeClaim(board, hero, command);
    case 'done':
      return inside ?? judgeClock(board);
    case 'redrawNetCard':
      return judgeTiming(board, hero) ?? judgeNetRedraw(board, hero, command);
    case 'lateStart':
      return inside ?? judgeLateStart(board, hero, command.cards);
    case 'recoverCards':
      return inside ?? judgeRecovery(board, hero, command.cards);
    case 'buy':
      return inside ?? judgePurchase(board, hero, command);
    case 'reroll':
    case 'mend':
    case 'spend':
    case 'declare':
      return inside ?? judgeRoundCommand(board, hero, command) ?? judgeUndecided(board, hero);
    case 'resolve':
      return inside ?? judgeResolution(board, hero, command.token) ?? judgeUndecided(board, hero);
    default:
      return judgeTiming(board, hero) ?? judgeAction(board, hero, command);
  }
}

/**
 * Why a command is illegal, from the public board alone. The server enforces it, and the client
 * and the bots ask it first. Only the options of a prompt, which are private, are checked elsewhere.
 */
export function judge(board: Board, seat: number, command: Command, now: number): Verdict {
  if (command.type === 'answer' || command.type === 'acceptRest') return undefined;
  if (command.type === 'hurry')
    return unless(overdueSeats(board, seat, now).length, 'nobodyToHurry');
  if (isBossCommand(command)) return judgeBossCommand(board, seat, command);
  const hero = board.heroes[seat];
  return hero ? judgeHero(board, hero, command) : refusal('notAHero');
}
