import type { Hero } from '#shared/virus/board.ts';
import { type Action, isMovement } from '#shared/virus/commands.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { shareClue, takeAntidote, trustClaims } from './antidote.ts';
import { moveHero } from './movement.ts';
import { look, obeyVariant, type Play } from './play.ts';
import { activate, search } from './rooms.ts';
import { acceptRelief, offerRelief } from './shares.ts';
import { leaveCubes } from './stock.ts';
import { makeThrow } from './throwing.ts';
import { give, plantExplosives, useAdrenaline, workEdge } from './tokens.ts';

/** V-15: carries out an action that has been judged legal. */
export function act(play: Play, hero: Hero, action: Action): void {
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
