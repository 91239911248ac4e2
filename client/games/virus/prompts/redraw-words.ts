import type { RoomCard } from '#shared/games/virus/board.ts';
import type { Bleeding } from '#shared/games/virus/heroes/bleeding.ts';
import { cardName } from '../building/words.ts';

export const redrawWords = {
  keep: 'Keep it',
  keepAndDie: 'Keep it, and die',
  redraw: 'Redraw',
  price: 'Flips a card',
  event: 'This turn’s event',
  clue: 'A clue',
  secretClue: 'A clue, for your eyes only',
  holdToRead: 'Hold to read it',
  contradicts: 'It contradicts face-up clues, and would take them with it.',
  boss: 'The Boss is revealed',
  deepWound: 'A deep wound',
  bleeding: ({ now, later }: Bleeding) => {
    if (!now && !later) return 'It will not bleed, so there is no need to redraw it.';
    const when = !later
      ? 'It bleeds: one more wound now.'
      : `${now ? 'It bleeds: one more wound now, and' : 'It does not bleed in this turn, but then will: a wound'} at every turn’s end until a First Aid room treats it.`;
    return `${when} A redrawn wound is seldom deep.`;
  },
  rooms: 'Your new rooms',
  keepRooms: 'Keep them',
  swapHelp:
    'Tap a new card to swap it for this one, the top of the deck. That is an Advantage: it flips a card.',
  swap: (card: RoomCard) => `Redraw ${cardName(card)}`,
};
