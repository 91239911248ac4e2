import type { Art } from '#client/map/art.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board, Creature, Hero } from '#shared/games/virus/board.ts';
import { hitPointsLeft } from '#shared/games/virus/combat/combat.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { ANTIDOTE, CHILD, heroArt, hitPointsArt } from '../../art/figures.ts';
import { ICONS } from '../../art/icons.ts';
import { glowArt } from '../../art/marks.ts';
import { PALETTE } from '../../art/palette.ts';
import { badgeArt } from '../../art/tokens.ts';
import { heroLook } from '../../heroes/heroes.ts';
import { tagWords } from '../words.ts';

/** Whose screen it is, and which hero each seat has picked. */
export interface FigureLooks {
  viewer: number | undefined;
  avatarOf(seat: number): number;
}

/** What is fixed to a figure, so far from its centre, and moves with it. */
export interface Mark {
  key: string;
  art: Art;
  right: number;
  down: number;
  scale: number;
}

const MORBO = badgeArt({ outline: ICONS.morbo }, PALETTE.morbo);
const CAPTIVE = badgeArt({ outline: ICONS.captive }, PALETTE.resources);

function mark(key: string, art: Art, right: number, down: number, scale: number): Mark {
  return { key, art, right, down, scale };
}

export function heroLight({ seat }: Hero, { avatarOf }: FigureLooks): Mark {
  return mark(`light ${seat}`, glowArt(heroLook(avatarOf(seat)).colour), 0, 0, 0.85);
}

export function heroMarks(board: Board, hero: Hero, { viewer }: FigureLooks): Mark[] {
  const { seat, cell, carriesMorbo } = hero;
  // In a crowd the label would hide a creature.
  const hasCommandId =
    seat === viewer && board.heroes.length > 1 && groupIn(board, cell).length === 0;
  return [
    board.antidote.carrier === seat && mark('antidote', ANTIDOTE, 20, -20, 0.45),
    carriesMorbo && mark(`morbo ${seat}`, MORBO, -20, -18, 0.8),
    board.captive === seat && mark('captive', CAPTIVE, -25, 9, 0.8),
    board.child?.follows === seat && mark('child', CHILD, 27, 11, 0.62),
    hasCommandId && mark('you', tagArt(tagWords.you, PALETTE.text), 0, 27, 0.7),
  ].flatMap((one) => one || []);
}

export function bossMarks(creature: Creature, { avatarOf }: FigureLooks): Mark[] {
  const { id, owner, hurt } = creature;
  return [
    owner !== undefined && mark(`owner ${id}`, heroArt(avatarOf(owner)), 30, -30, 0.55),
    hurt && mark(`hurt ${id}`, hitPointsArt(hitPointsLeft(creature)), 0, 36, 0.85),
  ].flatMap((one) => one || []);
}
