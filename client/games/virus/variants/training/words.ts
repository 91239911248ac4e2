import type { PromptKind } from '#shared/games/virus/prompts.ts';
import type { WoundCause } from '#shared/games/virus/vocabulary.ts';
import { CAUSES, REMEDIES } from '../../heroes/harm-words.ts';
import type { Offset } from '../../map/place-words.ts';
import { bearing } from '../../map/place-words.ts';

type ByStep = Record<number, string>;

const TITLES: ByStep = {
  1: 'Open the way out',
  2: 'Fight',
  3: 'Finish the Lab',
  4: 'Get the antidote out',
};

export const coachWords = {
  heading: (step: number, steps: number) => `Step ${step} of ${steps}: ${TITLES[step]}`,
  briefings: {
    1: 'Reach Exit A and activate it. While the clock runs, each action costs one of your cubes. The creatures stay put for now, and the clock is slower than in a real game.',
    2: 'Go into a room of creatures and fight a round. From now on they move when the clock ends: the pink arrows show where, and by which sense.',
    3: 'Purple Lab corners that meet draw a clue. You have been dealt the card that the Lab west of A lacks. From now on, every coloured room or trap that you leave cubes in breeds a creature.',
    4: 'Take the antidote from A and carry it out through Start. Every turn now opens with an event. You need not kill everything: run when that is cheaper.',
  } as ByStep,
  passed: {
    1: 'Step passed: the way out in Start is open. Press Done. In training, each new turn heals you and fills your stock.',
    2: 'Step passed. Press Done, and watch the creatures follow their arrows.',
    3: 'Step passed: the antidote is in A. In a real game the clues must single out its room. Press Done.',
  } as ByStep,
  walk: {
    1: 'Tap the lit room under the arrow to move there. It costs a cube.',
    2: 'Tap the room under the arrow. Walking in on creatures does no harm by itself.',
    3: 'Follow the arrow to the Lab.',
    4: 'Follow the arrow. A far room can be tapped too, twice, to walk there.',
  } as ByStep,
  prompts: {
    shop: 'The rooms that you laid are your income: more in one colour pay more. Spend it now or lose it. The basket holds a suggestion.',
    refill:
      'Your display is refilled, and in a real game you get 3 cubes back. Keep the new rooms.',
    clue: 'A clue describes the antidote’s room. Here any clue leads to A, so keep it.',
    breed:
      'Your cubes breed creatures, and you place them. Fewer rooms walked through means fewer creatures.',
    event: 'An event changes a rule for one turn. Keep it, or flip a card to draw another.',
    deepWound:
      'A deep wound bleeds at every turn’s end. Flipping a card to redraw it is nearly always worth it.',
  } as Partial<Record<PromptKind, string>>,
  suggestion: 'The choice is yours. The suggestion is a sound one.',
  countdown: 'Get ready. A white arrow will show the way.',
  others: 'The others are deciding.',
  explore: 'Nothing is built there yet. Tap the dashed cell under the arrow to explore it.',
  card: (goal: Offset) =>
    `Pick the ringed card. It leads on to your goal, ${bearing(goal)} of that cell.`,
  anyCard: 'No card leads to your goal from that cell. Tap it again to let it be.',
  labCell: 'Tap the dashed cell beside the Lab.',
  labCard: 'Pick the ringed card, with the purple corner.',
  activate: 'This is the Exit. Press Activate.',
  holding: 'Stay here until everyone has activated it.',
  firstThrow:
    'You throw cubes and bullets onto a board, and score those cubes times those bullets that land alone. Press Throw.',
  firstOutcome:
    'Spend your successes: pick an outcome. Short of one? Advantage flips a card of yours to make a lost piece count.',
  fight: 'Throw, to kill or to dodge. Creatures still with you at 0:00 attack once more.',
  outcome: 'Pick an outcome. The first is the best.',
  flee: 'That will not clear the room, so flee with it: what you dodge cannot hit you as you go.',
  stand: 'You can neither throw nor get away. Press Done, and stand.',
  fleeTo: 'Tap the room under the arrow.',
  unarmed:
    'You have too little to throw. Tap the room under the arrow twice to flee, or press Done to stand.',
  noCubes: 'You have too few cubes. Press Done. In training, each new turn fills your stock.',
  rest: 'Creatures are in your way, and you are in no state to fight them. Press Done. In training, each new turn heals you and fills your stock.',
  mend: 'Press Advantage: it flips one of your cards to make a lost piece count, and spares you wounds.',
  done: 'The clock ends once everyone is done.',
  wait: 'Your part is done. Help the others, or press Done.',
  blocked:
    'None of your cards leads on. Press Done: you draw new ones, and a breach from the shop opens any wall.',
  take: 'The antidote is here. Press Antidote.',
  graduated: (step: number, steps: number) =>
    `${step === steps ? `That was all ${steps} steps.` : `You won in step ${step} of ${steps}, and skipped the rest.`} A real game has two Exits, an event each turn, and clues that must single out one room.`,
  died: (cause: WoundCause) =>
    `Your hero died, most of all from ${CAUSES[cause]}: ${REMEDIES[cause]}.`,
  leftTooSoon: 'You got out, but only the antidote’s getting out wins. Take it first.',
  deckOut: 'Every card that you lay or discard comes off the room deck. Lay only what you need.',
  tooSlow: (step: number) =>
    `The turns ran out in step ${step}. Follow the white arrow, and press Done only when the coach says so.`,
  leave: 'Tap the way out, south of Start, and leave.',
};
