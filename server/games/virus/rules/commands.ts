import { required } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import {
  type Action,
  type Command,
  type CommandOf,
  type CommandType,
  type HeroCommand,
  isAction,
  isBossCommand,
  isMovement,
} from '#shared/virus/commands.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { judge } from '#shared/virus/legality/judge.ts';
import type { Verdict } from '#shared/virus/legality/refusals.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { declareLateStart, recoverCards } from './advantages.ts';
import { acceptRest, answer, hurry } from './answers.ts';
import { shareClue, takeAntidote, trustClaims } from './antidote.ts';
import { makeClaim } from './claims.ts';
import { moveHero } from './movement.ts';
import { look, type Play } from './play.ts';
import { activate, redrawNetCard, search } from './rooms.ts';
import type { CommandHandler } from './ruleset.ts';
import { acceptRelief, offerRelief } from './shares.ts';
import { buy } from './shopping.ts';
import { spendSuccesses } from './spending.ts';
import { leaveCubes } from './stock.ts';
import { makeThrow, mend, reroll } from './throwing.ts';
import { give, plantExplosives, useAdrenaline, workEdge } from './tokens.ts';

/** A command that only a variant has. */
function obeyVariant<Type extends CommandType>(
  play: Play,
  seat: number,
  type: Type,
  command: CommandOf<Type>,
): void {
  const handle: CommandHandler<Type> | undefined = play.rules.commands[type];
  required(handle, `rule for ${type}`)(play, seat, command);
}

function act(play: Play, hero: Hero, action: Action): void {
  hero.done = false;
  hero.justDrawn.length = 0;
  if (isMovement(action)) {
    moveHero(play, hero, action);
    return;
  }
  const cubes = cubeCost(look(play), hero, action);
  if (cubes > 0) leaveCubes(play, hero, hero.cell, cubes);
  switch (action.type) {
    case 'search':
      search(play, hero);
      break;
    case 'activate':
      activate(play, hero);
      break;
    case 'takeAntidote':
      takeAntidote(play, hero);
      break;
    case 'shareClue':
      shareClue(play, action.card);
      break;
    case 'trustClaims':
      trustClaims(play, hero, action);
      break;
    case 'plantExplosives':
      plantExplosives(play, hero, action.count);
      break;
    case 'useAdrenaline':
      useAdrenaline(play, hero);
      break;
    case 'give':
      give(play, hero, action);
      break;
    case 'fight':
    case 'joinFight':
    case 'shoot':
    case 'attackHero':
      makeThrow(play, hero, action);
      break;
    case 'offerRelief':
      offerRelief(play, hero, action.creature);
      break;
    case 'acceptRelief':
      acceptRelief(play, hero, action.creature);
      break;
    case 'placeBarrier':
    case 'changeBars':
    case 'removeBarrier':
    case 'breach':
    case 'placeDoor':
    case 'workDoor':
      workEdge(play, hero, action);
      break;
    default:
      obeyVariant(play, hero.seat, action.type, action);
  }
}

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
