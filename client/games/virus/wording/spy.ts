import type { Board, HiddenClue } from '#shared/virus/board.ts';
import { liesAbout } from '#shared/virus/claims.ts';
import type { Role, SpyVictory } from '#shared/virus/vocabulary.ts';
import { clueText } from './cards.ts';
import { listed } from './names.ts';

/** The two are about as long, so that the card looks the same from a distance. */
export const ROLES: Record<Role, { name: string; aim: string }> = {
  loyal: {
    name: 'You are loyal',
    aim: 'Get the antidote out of the lab. If it is the spy who carries it out, one of you must get out uninfected too. There may be no spy.',
  },
  spy: {
    name: 'You are the spy',
    aim: 'Get out uninfected while the antidote stays in. Or carry it out yourself, while every other hero stays inside or leaves infected.',
  },
};

export const SPY_VICTORIES: Record<SpyVictory, string> = {
  antidoteInside: 'got out uninfected, and the antidote stayed inside',
  leftAlone: 'carried the antidote out, and nobody else got out',
  othersInfected: 'carried the antidote out, and everyone else who got out was infected',
};

/** A card keeps its number when an earlier one is turned face up. */
export function cardLabel(board: Board, card: HiddenClue): string {
  return `Card ${board.hiddenClues.filter(({ seat, id }) => seat === card.seat && id <= card.id).length}`;
}

const quoted = (clue: number): string => `“${clueText(clue)}”`;

/** What a card was, beside what was said of it. */
export function testimonyOn(card: HiddenClue & { clue: number }): string {
  const lies = liesAbout(card);
  if (lies.length > 0)
    return `Lied: claimed ${listed(lies.map(quoted))}, but held ${quoted(card.clue)}.`;
  return `${card.claimed.length > 0 ? 'Told the truth:' : 'Made no claim, and held'} ${quoted(card.clue)}.`;
}
