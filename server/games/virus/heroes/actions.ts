import type { Hero } from '#shared/games/virus/board.ts';
import { type Action, isMovement } from '#shared/games/virus/commands.ts';
import { cubeCost } from '#shared/games/virus/heroes/action-cost.ts';
import { shareClue, takeAntidote, trustClaims } from '../clues/antidote.ts';
import { acceptRelief, offerRelief } from '../combat/shares.ts';
import { makeThrow } from '../combat/throwing.ts';
import { leaveCubes } from '../economy/stock.ts';
import { applyVariantCommand, boardSnapshot, type Play } from '../engine/play.ts';
import { activate, search } from '../map/rooms.ts';
import { give, plantExplosives, useAdrenaline, workEdge } from '../map/tokens.ts';
import { moveHero } from './movement.ts';

/** V-15: carries out an action that has been found legal. */
export function act(play: Play, hero: Hero, action: Action): void {
  hero.done = false;
  hero.justDrawn.length = 0;
  if (isMovement(action)) {
    moveHero(play, hero, action);
    return;
  }
  const cubes = cubeCost(boardSnapshot(play), hero, action);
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
      applyVariantCommand(play, hero.seat, action.type, action);
  }
}
