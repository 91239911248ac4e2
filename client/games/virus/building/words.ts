import { capitalised, clauses, isolated, listed } from '#client/kit/grammar.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import type { Corner, Side } from '#shared/games/virus/map/grid.ts';
import type { Shape } from '#shared/games/virus/vocabulary.ts';
import { COLOURS, counted, FEATURES, MULTICOLOUR, SIDES } from '../nouns.ts';

const SHAPES: Record<Shape, string> = {
  deadEnd: 'dead end',
  straight: 'straight',
  bend: 'bend',
  tee: 'tee',
  cross: 'cross',
};

const CORNERS: Record<Corner, string> = {
  northEast: 'north-east',
  southEast: 'south-east',
  southWest: 'south-west',
  northWest: 'north-west',
};

export function cardName({ colour, shape, lab, symbol }: RoomCard): string {
  const extra = lab ? ' with a Lab corner' : symbol ? ` with ${FEATURES[symbol].name}` : '';
  return `${COLOURS[colour]} ${SHAPES[shape]}${extra}`;
}

/** What a card's marks do. */
function cardHint(card: RoomCard): string {
  const use = card.lab
    ? 'Lab corners that meet at one point draw a clue.'
    : card.symbol && FEATURES[card.symbol].use;
  return [capitalised(cardName(card)), card.colour === 'multi' && MULTICOLOUR, use]
    .filter(Boolean)
    .join('\n');
}

/** A card as it would lie, and what laying it so would do. */
interface Laying {
  card: RoomCard;
  open: readonly Side[];
  corner: Corner | undefined;
  completesLab: boolean;
  findsAntidote: boolean;
  breaches: number;
}

export const cardWords = {
  name: cardName,
  hint: cardHint,
  yours: 'Your rooms',
  flipped: 'Flipped',
  toFlip: 'To flip',
  fromNet: 'Net',
  notNow: (clocked: boolean) =>
    `Cards are laid while ${clocked ? 'the clock runs' : 'the heroes act'}, in a dashed cell next to your hero.`,
  headings: {
    explore: 'Pick a room · already turned to fit',
    shop: 'Tap cards of one shape to discard them',
    pay: 'An Advantage flips a card out of use · you may pick which',
    rest: 'Your display of rooms',
  },
  flippedHint: (card: RoomCard) => `Flipped for an Advantage: ${cardName(card)}`,
  theirs: 'Their rooms',
  roomsOf: (name: string) => `${isolated(name)}’s rooms`,
  findsAntidote: 'Antidote',
  completesLab: 'A clue!',
  joinsLab: 'Lab',
  income: 'Adds to your income',
  unfit: 'Won’t fit',
  turn: (card: RoomCard) => `Turn ${cardName(card)}`,
  whichWay: 'Which way?',
  lay: ({ card, open, corner, completesLab, findsAntidote, breaches }: Laying) =>
    clauses([
      `Lay ${cardName(card)}, open ${listed(open.map((side) => SIDES[side]))}`,
      corner && `Lab corner ${CORNERS[corner]}`,
      completesLab && 'completes a Lab',
      findsAntidote && 'finds the antidote',
      breaches > 0 && `uses ${counted(breaches, 'breach')} and as many more cubes`,
    ]),
};
