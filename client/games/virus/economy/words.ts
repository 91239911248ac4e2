import { capitalised } from '#client/kit/grammar.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import type { Good } from '#shared/games/virus/vocabulary.ts';
import { cardName } from '../building/words.ts';
import { noun } from '../nouns.ts';

/** Where an income comes from. */
interface Sources {
  map: number;
  sets: number;
  skills: number;
  advantages: number;
}

/** For those whose full names would not fit a phone's shop. */
const SHORT_NAMES: Partial<Record<Good, string>> = { smoke: 'Smoke', resolution: 'Resolution' };

export const shopWords = {
  uses: {
    bullet: 'Multiplies your throw',
    shield: 'Blocks 1 damage',
    heart: '+1 cube every turn',
    book: '+1 card in your display',
    explosive: 'Mines a room: 1 damage',
    clover: 'Slows a group, or re-rolls',
    adrenaline: '+7 cubes, then 1 wound',
    breach: 'Opens a wall',
    door: 'Blocks sight and smell',
    barrier: 'Holds bars on an opening',
    bar: '+2 to a barrier you hold',
    smoke: 'No combat in a room',
    resolution: 'Makes a thrown token count',
  },
  title: 'Supply locker',
  incomeLabel: 'Income',
  income: (income: number) => `${income} income`,
  sources: ({ map, sets, skills, advantages }: Sources, cap: number) =>
    `${map} from map + ${sets} from sets + ${skills > 0 ? `${skills} from skills + ` : ''}${advantages} from Advantages, ${cap} at most. A discarded pair of one shape and colour pays 3, three 7, four 11.`,
  ware: (good: Good) => SHORT_NAMES[good] ?? capitalised(noun(good)),
  stepper: (good: Good) => noun(good),
  left: (available: number) => `${available} left`,
  need: (short: number) => `Need ${short}`,
  noBarrier: 'No barrier',
  atCap: (cap: number) => `Your income is at its cap of ${cap}.`,
  overCap: (lost: number, cap: number) => `${lost} over the cap of ${cap} is lost.`,
  wasted: (cap: number) => `An Advantage adds nothing past ${cap}: take it back.`,
  price: 'Price',
  major: 'Major',
  majorGain: 'Gain',
  majorUse: 'Your game ends a turn sooner',
  majorStepper: 'Major Advantages',
  lastTurn: (turn: number) => `Last turn ${turn}`,
  unspent: (left: number) => `${left} unspent will be lost.`,
  allSpent: 'All spent.',
  empty: 'Empty',
  suggest: 'Suggest',
  buy: 'Buy',
  discarded: 'Discard',
  flipHint: 'An Advantage: a flipped card cannot be laid',
  discard: (card: RoomCard) => `Discard ${cardName(card)}`,
  flipCard: (gain: number, card: RoomCard) => `Flip +${gain}: ${cardName(card)}`,
  flip: (gain: number) => `Flip +${gain}`,
};
