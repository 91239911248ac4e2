import { callWords } from '#client/kit/calls/words.ts';
import { isolated, listed } from '#client/kit/grammar.ts';
import { effectOf } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import type { Fact, FactOf, Peril, Turning } from '#shared/games/zombie-plague/facts.ts';
import { cardWords } from '../cards/words.ts';
import { endingWords } from '../ending/words.ts';
import { callText } from '../humans/call-words.ts';
import { placeWords } from '../map/place-words.ts';
import { type Names, points, wounds, zombies } from '../nouns.ts';

/** What a roll is for, and what comes of it unless it is a 1. The next line tells of a 1. */
const PERILS: Record<Peril, [purpose: string, spared: string]> = {
  bite: ['for infection', 'is not infected'],
  chainsaw: ['for infection, spattered by the saw', 'is not infected'],
  infected: ['against the infection', 'holds out'],
  taintedWater: ['for infection from the water', 'is not infected'],
  rising: ['after death', 'stays dead'],
};

const TURNINGS: Partial<Record<Turning, string>> = {
  wounds: ', with a fourth wound',
  car: ' in the overrun car',
  rising: ', which cannot win',
};
const EFFECTS = { kill: 'a killing blow', shove: 'a shove', miss: 'a miss', fumble: 'a fumble' };

const hand = (faces: readonly CardName[]): string => listed(faces.map(cardWords.name)) || 'nothing';

function armedWith(weapon: CardName | undefined): string {
  // An empty Shotgun attacks under the bat's name too.
  if (weapon === 'baseballBat') return 'with a bat';
  return weapon ? `with the ${cardWords.name(weapon)}` : 'unarmed';
}

function moved({ figure, path }: FactOf<'moved'>, names: Names): string {
  const [who, from, to] = [names.figure(figure), path[0], path.at(-1)];
  if (!to) return '';
  if (to.square === CAR) return `${who} gets into the car.`;
  const facing = placeWords.directions[to.facing];
  return to.square === from?.square
    ? `${who} faces ${facing}.`
    : `${who} goes to ${to.square}, facing ${facing}.`;
}

function found({ human, card }: FactOf<'found'>, names: Names): string {
  const face = card && names.face(card);
  if (!card) return `${names.figure(human)} finds nothing: the deck has run out.`;
  return face
    ? `${names.figure(human)} finds: ${cardWords.name(face)}.`
    : `${names.figure(human)} finds a card.`;
}

type Lines = { [Type in Fact['type']]: (fact: FactOf<Type>, names: Names) => string };

const LINES: Lines = {
  roundBegan: ({ round }) => `Round ${round}`,
  turnBegan: (fact, { figure }) => `${figure(fact.human)}’s turn: ${points(fact.points)}`,
  zombiesBegan: (fact, { seat }) =>
    fact.seat === undefined
      ? `The zombies move: ${points(fact.points)} each`
      : `${isolated(seat(fact.seat))}’s zombie moves: ${points(fact.points)}`,
  directionRolled: ({ roll, edge }) =>
    `The spawn rolls ${roll}: ${edge ? `the ${placeWords.directions[edge]} edge` : 'any edge'}`,
  placed: (fact, { figure }) => `${figure(fact.figure)} appears on ${fact.square}.`,
  moved,
  undone: (fact, { seat }) => `${isolated(seat(fact.seat))} takes that back.`,
  barricaded: ({ opening, figure: by }, { figure }) =>
    by
      ? `${figure(by)} barricades the ${placeWords.opening(opening)}.`
      : `The ${placeWords.opening(opening)} is barricaded.`,
  unbarricaded: ({ opening, figure: by }, { figure }) =>
    by
      ? `${figure(by)} tears open the ${placeWords.opening(opening)}.`
      : `The barricade of the ${placeWords.opening(opening)} falls.`,
  searched: ({ human, square }, { figure }) =>
    `${figure(human)} searches the ${placeWords.cache(square)}.`,
  event: ({ face }) => cardWords.about(face),
  found,
  cellarOpened: ({ square }) => `Stairs to the cellar open on ${square}.`,
  cellarShuffledBack: () => 'No cellar lies under a car: the card goes back into the deck.',
  discarded: ({ human, face }, { figure }) => `${figure(human)} discards: ${cardWords.name(face)}.`,
  traded: ({ human, partner, gave, took }, { figure }) =>
    `${figure(human)} gives ${figure(partner)} ${hand(gave)}, and gets ${hand(took)}.`,
  tradeDeclined: ({ human, partner }, { figure }) =>
    `${figure(partner)} declines ${figure(human)}’s trade.`,
  used: ({ human, face }, { figure }) => `${figure(human)} uses: ${cardWords.name(face)}.`,
  flareLit: ({ square }) => `A flare burns on ${square}.`,
  attacked: ({ human, weapon, onHumans = false, dice, result }, { figure }) =>
    `${figure(human)} attacks ${armedWith(weapon)} and rolls ${listed(dice.map(String))}: ${EFFECTS[effectOf(result, weapon, onHumans)]}.`,
  gunEmptied: ({ human }, { figure }) => `${figure(human)} is out of ammo.`,
  shoved: (fact, { figure }) => `${figure(fact.figure)} is shoved to ${fact.to}.`,
  killed: (fact, { figure }) => `${figure(fact.figure)} is killed.`,
  looted: (fact, { figure, face }) =>
    `${figure(fact.human)} picks up: ${listed(fact.cards.map((card) => cardWords.name(face(card))))}.`,
  bit: ({ zombie, human, roll, hit }, { figure }) =>
    `${figure(zombie)} bites at ${figure(human)} and rolls ${roll}: ${hit ? 'a hit' : 'no harm'}.`,
  infectionRolled: ({ human, roll, peril }, { figure }) =>
    `${figure(human)} rolls ${roll} ${PERILS[peril][0]}${roll === 1 ? '' : `, and ${PERILS[peril][1]}`}.`,
  wounded: (fact, { figure }) =>
    `${figure(fact.human)} is ${fact.cause === 'bite' ? 'wounded by the bite' : 'cut by glass'}, and has ${wounds(fact.wounds)}.`,
  healed: ({ human }, { figure }) => `${figure(human)} heals a wound.`,
  turned: ({ human, cause }, { figure }) =>
    `${figure(human)} becomes a zombie${TURNINGS[cause] ?? ''}.`,
  wentOver: (fact, { seat }) => `${isolated(seat(fact.seat))} joins the zombies.`,
  engineTried: ({ human, roll, started }, { figure }) =>
    `${figure(human)} turns the key and rolls ${roll}: the engine ${started ? 'roars' : 'coughs'}.`,
  epilogueBegan: ({ refuge }) => `The ${placeWords.refuge(refuge)} is sealed. 28 days go by.`,
  nerveRolled: ({ human, roll, feud }, { figure }) =>
    `${figure(human)} rolls ${roll}, and ${feud ? 'snaps: everybody is against everybody' : 'keeps calm'}.`,
  called: (fact, { seat }) => callWords.says(seat(fact.seat), callText(fact)),
  conceded: (fact, { seat }) =>
    `${isolated(seat(fact.seat))} ${fact.conceding ? 'concedes' : 'plays on after all'}.`,
  ended: ({ cause }) => endingWords.stories[cause],
};

export const logWords = {
  line: (fact: Fact, names: Names): string =>
    (LINES[fact.type] as (one: Fact, known: Names) => string)(fact, names),
  idle: (fact: FactOf<'turnBegan' | 'zombiesBegan'>, { figure, seat }: Names): string => {
    if (fact.type === 'turnBegan') return `${figure(fact.human)} does nothing`;
    return fact.seat === undefined
      ? 'No zombie moves'
      : `${isolated(seat(fact.seat))}’s zombie does nothing`;
  },
  shambling: (count: number) => `${zombies(count)} shamble on.`,
  /** A replay's scrubber knows the players, and not the figures. */
  landmarks: { turned: 'A human becomes a zombie.' },
};
