import type { Random } from '#server/table/engine/random.ts';
import type { Creature, Hero } from '#shared/games/virus/board.ts';
import { type Attack, shieldsUsed } from '#shared/games/virus/combat/combat.ts';
import { OLD_WOUND_DECK, WOUND_DECK } from '#shared/games/virus/content/wounds.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { isInfected } from '#shared/games/virus/turn/victory.ts';
import type { WoundCause } from '#shared/games/virus/vocabulary.ts';
import { count, range, required } from '#shared/lists.ts';
import { returnGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';
import type { WoundCard } from '../state.ts';
import { takeOut } from './heroes.ts';

/** Faces and backs are paired at random, so that public depth says nothing about infection. */
export function freshWoundDeck(random: Random, mix: typeof WOUND_DECK): WoundCard[] {
  const marks = (marked: number): boolean[] =>
    random.shuffled(range(mix.cards).map((index) => index < marked));
  const backs = marks(mix.deepBacks);
  return marks(mix.infectedFaces).map((infected, index) => ({
    infected,
    deepBack: backs[index] === true,
  }));
}

/** V-48: the wound is deep if the back of the card that is now on top shows the mark. */
export function drawWound(play: Play, hero: Hero): { card: WoundCard; deep: boolean } {
  const deck = play.vault.woundDeck;
  if (deck.length === 1) {
    const mix = play.board.oldCards ? OLD_WOUND_DECK : WOUND_DECK;
    deck.unshift(...play.rules.newWoundDeck(play.random('wounds'), mix));
  }
  const card = required(deck.pop(), 'wound card');
  play.rules.onWoundDrawn(play, hero);
  return { card, deep: deck.at(-1)?.deepBack === true };
}

export function woundCardsOf(play: Play, hero: Hero): WoundCard[] {
  return required(play.vault.woundCards[hero.seat], 'wound cards');
}

export interface Harm {
  cause: WoundCause;
  faceUp: boolean;
  /** The creatures that deal it. */
  by?: readonly Creature[];
}

/** V-47, V-49: wounds dealt directly, which no shield stops. */
export function wound(
  play: Play,
  hero: Hero,
  wounds: number,
  { cause, faceUp, by = [] }: Harm,
): void {
  const drawn = range(Math.min(wounds, healthOf(hero))).map(() => drawWound(play, hero));
  if (drawn.length === 0) return;
  for (const { card, deep } of drawn) {
    woundCardsOf(play, hero).push(card);
    hero.wounds.push({ cause, turn: play.board.turn, faceUp, deep });
  }
  const deep = count(drawn, (one) => one.deep);
  play.tell({ type: 'wounded', seat: hero.seat, count: drawn.length, deep, cause });
  if (healthOf(hero) > 0 || hero.status !== 'inside') return;
  takeOut(play, hero, 'dead');
  play.rules.onSlain(play, by);
}

/** V-40: damage, of which each shield cancels one point. */
export function damage(play: Play, hero: Hero, attack: Attack, harm: Harm): void {
  const shields = returnGoods(play, hero, 'shield', shieldsUsed(hero, attack));
  if (shields > 0) {
    play.tell({ type: 'shielded', seat: hero.seat, count: shields, cause: harm.cause });
  }
  wound(play, hero, attack.damage - shields, harm);
}

/** Turns the hero's wounds over, and says whether one of them infects. */
export function revealWounds(play: Play, hero: Hero): boolean {
  const cards = woundCardsOf(play, hero);
  for (const [index, taken] of hero.wounds.entries()) {
    taken.infected = !taken.faceUp && cards[index]?.infected === true;
  }
  return isInfected(hero);
}
