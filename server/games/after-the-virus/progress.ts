import type { Progress, Statistics } from '#server/table/game.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { faceOf } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { FACES } from '#shared/games/after-the-virus/content/cards.ts';
import { CHARACTERS } from '#shared/games/after-the-virus/content/characters.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import { count } from '#shared/lists.ts';

export function progressOf({ turn, players, ending }: Board): Progress {
  const isWon = ending?.cause === 'goal';
  const reached = { wounded: players.some(({ wounds }) => wounds.length > 0), won: isWon };
  const milestones = Object.entries(reached).flatMap(([name, is]) => (is ? name : []));
  return { turn, milestones, lostTo: isWon ? undefined : ending?.cause };
}

/** A character's share is of the games that it was in and won, and a card's of the won games that used it. */
export function statisticsOf(commands: Command[], facts: Fact[]): Statistics {
  const isWon = facts.some((fact) => fact.type === 'ended' && fact.cause === 'goal');
  const chosen = facts.flatMap((fact) => (fact.type === 'chose' ? fact.character : []));
  const used = [
    ...facts.flatMap((fact) => (fact.type === 'prepared' ? fact.card : [])),
    ...commands.flatMap((command) => (command.type === 'use' ? command.card : [])),
  ].map(faceOf);
  return {
    counts: {
      turns: count(facts, ({ type }) => type === 'turnBegan'),
      wounds: count(facts, (fact) => fact.type === 'attacked' && fact.slot !== undefined),
      helps: count(facts, (fact) => 'owner' in fact && fact.owner !== fact.seat),
    },
    shares: Object.fromEntries([
      ...CHARACTERS.map((character) => [
        `${character}Won`,
        chosen.includes(character) ? isWon : undefined,
      ]),
      ...FACES.map((face) => [`${face}InWins`, isWon ? used.includes(face) : undefined]),
    ]),
  };
}
