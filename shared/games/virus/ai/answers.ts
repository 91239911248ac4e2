import { sum } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import type { Command } from '../commands.ts';
import type { Effect, EventCard } from '../content/events.ts';
import { menaceOf } from '../creatures/menace.ts';
import { MOST_FLIPPED } from '../economy/advantages.ts';
import { wouldBleed } from '../heroes/bleeding.ts';
import { faceUpCards } from '../map/fit.ts';
import type { Prompt } from '../prompts.ts';
import { bestClover } from './clovers.ts';
import { isWorthRedrawing } from './clue-worth.ts';
import { harmOfOpening } from './placing.ts';
import { bestPurchase } from './shopping.ts';
import { Survey } from './survey.ts';
import { REDRAWS } from './weights.ts';

/** What one more of each costs each hero, in points. */
const HARM: Partial<Record<Effect, number>> = {
  cubes: -3,
  bullets: -1,
  doors: -3,
  breaches: -3,
  explosives: -2,
  clovers: -3,
  barriers: -3,
  ambush: 9,
  guards: 3,
  creatureSteps: 5,
  creaturesFrozen: -8,
  creatureDamage: 5,
  finalAttackDamage: 1,
  flightWounds: 5,
  dodgeCost: 3,
  successesPerDamage: 1,
  smellRange: 0.5,
  owedPerLeader: -3,
  noBreeding: -12,
  incomeCap: -0.3,
  recoveredCubes: -3,
  trapHarm: 2,
};

function harmOfEvent({ effects, trapMark }: EventCard): number {
  const harms = Object.entries(effects).map(([name, by]) => (HARM[name as Effect] ?? 0) * by);
  return sum(harms, Number) + (trapMark ? REDRAWS.trap : 0);
}

function isUnwanted(board: Board, hero: Hero, prompt: Prompt, clues: readonly number[]): boolean {
  const redraws = Math.min(faceUpCards(hero).length, REDRAWS.mostFlipped - hero.flipped.length);
  switch (prompt.kind) {
    case 'deepWound':
      return hero.flipped.length < MOST_FLIPPED && wouldBleed(board, hero, prompt.about.wound);
    case 'event':
      return (
        redraws > 0 &&
        (harmOfEvent(prompt.about.card) - 1.5) * board.heroes.length >
          REDRAWS.event + hero.flipped.length * REDRAWS.growth
      );
    case 'clue':
      return (
        redraws > 0 && isWorthRedrawing(new Survey(board, hero), clues, prompt.about.clue, redraws)
      );
    default:
      return false;
  }
}

/** Mostly the suggestion, unless an Advantage is worth spending. */
export function bestAnswer(
  board: Board,
  hero: Hero,
  prompt: Prompt,
  clues: readonly number[],
): Command {
  if (prompt.kind === 'shop') return bestPurchase(board, hero);
  if (prompt.kind === 'clover')
    return { type: 'answer', prompt: prompt.id, option: bestClover(board, hero, prompt) };
  if (prompt.kind === 'openingMinion') {
    const harms = prompt.options.map(
      ({ cell, figure }) => harmOfOpening(board, cell) * 10 + menaceOf(figure),
    );
    return { type: 'answer', prompt: prompt.id, option: harms.indexOf(Math.min(...harms)) };
  }
  const redraw = prompt.options.findIndex((option) => 'redraw' in option && option.redraw);
  const unwanted =
    redraw >= 0 && faceUpCards(hero).length > 0 && isUnwanted(board, hero, prompt, clues);
  return { type: 'answer', prompt: prompt.id, option: unwanted ? redraw : prompt.suggested };
}
