import type { Hero } from '#shared/virus/board.ts';
import { type Command, type HeroCommand, isAction, isBossCommand } from '#shared/virus/commands.ts';
import { judge } from '#shared/virus/legality/judge.ts';
import type { Verdict } from '#shared/virus/legality/refusals.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { act } from './actions.ts';
import { declareLateStart, recoverCards } from './advantages.ts';
import { acceptRest, answer, hurry } from './answers.ts';
import { makeClaim } from './claims.ts';
import { look, obeyVariant, type Play } from './play.ts';
import { redrawNetCard } from './rooms.ts';
import { buy } from './shopping.ts';
import { spendSuccesses } from './spending.ts';
import { mend, reroll } from './throwing.ts';

function obeyHero(play: Play, hero: Hero, command: HeroCommand): void {
  switch (command.type) {
    case 'claim':
      makeClaim(play, hero, command);
      break;
    case 'ping':
      hero.ping = {
        cell: command.cell,
        at: play.now,
        ...(command.purpose && { purpose: command.purpose }),
      };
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
      else obeyVariant(play, hero.seat, command.type, command);
  }
}

/** Carries out a command, or says why not. */
export function obey(play: Play, seat: number, command: Command): Verdict {
  const verdict = judge(look(play), seat, command, play.now);
  if (verdict) return verdict;
  if (command.type === 'answer') return answer(play, seat, command);
  if (command.type === 'acceptRest') return acceptRest(play, seat, command.prompt);
  if (command.type === 'hurry') hurry(play, seat);
  else if (isBossCommand(command)) obeyVariant(play, seat, command.type, command);
  else obeyHero(play, heroAt(play.board, seat), command);
  return undefined;
}
