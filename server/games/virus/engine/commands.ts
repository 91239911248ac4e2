import type { Hero } from '#shared/games/virus/board.ts';
import {
  type Command,
  type HeroCommand,
  isAction,
  isBossCommand,
} from '#shared/games/virus/commands.ts';
import { whyIllegal } from '#shared/games/virus/legality.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import type { MaybeRefusal } from '#shared/games/virus/refusals.ts';
import { makeClaim, markSuspect } from '../clues/claims.ts';
import { spendSuccesses } from '../combat/spending.ts';
import { mend, reroll } from '../combat/throwing.ts';
import { declareLateStart, recoverCards } from '../economy/advantages.ts';
import { buy } from '../economy/shopping.ts';
import { act } from '../heroes/actions.ts';
import { redrawNetCard } from '../map/rooms.ts';
import { acceptRest, answer, hurry } from './answers.ts';
import { applyVariantCommand, boardSnapshot, type Play } from './play.ts';

/** A ping or a thank-you does not take back the call before it. */
const isInPassing = ({ purpose }: { purpose?: string }): boolean =>
  !purpose || purpose === 'thanks';

function applyHeroCommand(play: Play, hero: Hero, command: HeroCommand): void {
  switch (command.type) {
    case 'claim':
      makeClaim(play, hero, command);
      break;
    case 'ping':
      if (!isInPassing(command)) delete hero.earlierCall;
      else if (hero.ping && !isInPassing(hero.ping)) hero.earlierCall = { ...hero.ping };
      hero.ping = {
        cell: command.cell,
        at: play.now,
        ...(command.purpose && { purpose: command.purpose }),
      };
      break;
    case 'suspect':
      markSuspect(play, hero, command.seat);
      break;
    case 'setOrders': {
      const { type: _, ...orders } = command;
      Object.assign(hero.orders, orders);
      break;
    }
    case 'done':
      hero.done = command.done;
      break;
    case 'redrawNetCard':
      redrawNetCard(play, hero, command);
      break;
    case 'lateStart':
      declareLateStart(play, hero, command.cards);
      break;
    case 'recoverCards':
      recoverCards(play, hero, command.cards);
      break;
    case 'buy':
      buy(play, hero, command);
      break;
    case 'reroll':
      reroll(play, hero);
      break;
    case 'mend':
      mend(play, hero, command);
      break;
    case 'spend':
    case 'declare':
      spendSuccesses(play, hero, command);
      break;
    default:
      if (isAction(command)) act(play, hero, command);
      else applyVariantCommand(play, hero.seat, command.type, command);
  }
}

/** Carries out a command, or says why not. */
export function applyCommand(play: Play, seat: number, command: Command): MaybeRefusal {
  const verdict = whyIllegal(boardSnapshot(play), seat, command, play.now);
  if (verdict) return verdict;
  if (command.type === 'answer') return answer(play, seat, command);
  if (command.type === 'acceptRest') return acceptRest(play, seat, command.prompt);
  if (command.type === 'hurry') hurry(play, seat);
  else if (isBossCommand(command)) applyVariantCommand(play, seat, command.type, command);
  else applyHeroCommand(play, heroAt(play.board, seat), command);
  return undefined;
}
