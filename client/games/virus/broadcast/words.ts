import { isolated } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import { groupName } from '../creatures/words.ts';
import type { Place } from '../map/place-words.ts';
import { placeName } from '../map/place-words.ts';
import { counted } from '../nouns.ts';

export const commentaryWords = {
  turnsLeft: (turns: number) =>
    turns > 1 ? `${turns} turns to get the antidote out.` : 'This is the last turn.',
  throwing: (name: string, successes: number, foes: readonly Creature[]) =>
    `${isolated(name)} has ${counted(successes, 'success')} to spend${foes.length > 0 ? ` on ${groupName(foes)}` : ''}.`,
  out: 'The antidote is out of the lab.',
  carrying: (name: string, rooms: number, wayOpen: boolean) =>
    `${isolated(name)} has the antidote, ${rooms > 0 ? `${counted(rooms, 'room')} from` : 'in'} Start${wayOpen ? '' : ', but the way out is shut'}.`,
  lying: (place: Place, isClaimed: boolean) =>
    `The antidote ${isClaimed ? 'is said to lie' : 'lies'} in ${placeName(place)}.`,
  seeking: (wayOpen: boolean, clues: number) =>
    `The way out is ${wayOpen ? 'open' : 'shut'}, and the team has ${clues > 0 ? counted(clues, 'clue') : 'no clue'} to the antidote.`,
};
