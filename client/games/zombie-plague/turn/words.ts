import { nameList, plural, sentences } from '#client/kit/grammar.ts';
import type { BiteResult } from '#shared/games/zombie-plague/combat/bites.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import { MOST_WOUNDS } from '#shared/games/zombie-plague/numbers.ts';
import { points, zombies } from '../nouns.ts';

export const orderingWords = {
  title: 'Who goes first?',
  how: 'The humans act in this order for the whole game.',
  earlier: (name: string) => `${name} goes earlier`,
  isFirst: 'This human goes first already.',
  alone: {
    title: 'Ready?',
    how: 'Your humans act in this order. Change it first if you like.',
    agree: 'Start',
  },
  agree: 'Agree',
  agreed: 'You have agreed.',
  awaited: (players: string[]) => `Yet to agree: ${nameList(players)}`,
};

const BITE_RESULTS: Record<BiteResult, string> = {
  infection: 'you turn',
  firstAidKit: 'your First Aid Kit saves you, but you are infected',
  leatherJacket: 'you lose only your Leather Jacket',
  wound: 'you take a wound',
  lastWound: 'a fourth wound turns you',
};

export const endTurnWords = {
  title: 'End the turn?',
  human: (name: string, left: number) =>
    `${name} has ${points(left)} left, and loses ${plural(left, { one: 'it', other: 'them' })}.`,
  horde: (count: number) => `${zombies(count)} could still move.`,
  keep: 'Keep playing',
  confirm: 'End it',
};

export const promptWords = {
  suggested: 'Suggested',
  discard: (human: string) => `${human} can carry one weapon`,
  discardHow: 'Throw one away. Nobody can pick it up again.',
  throwAway: 'Throw away',

  trade: (offerer: string, human: string) => `${offerer} offers ${human} a trade`,
  bitten: (human: string) => `${human} is bitten`,
  biteRoll: (hasMedPak: boolean, onOne: BiteResult, otherwise: BiteResult) =>
    sentences([
      hasMedPak
        ? 'A Med Pak cancels the bite. Without it you roll.'
        : 'You have no Med Pak, so you roll.',
      onOne === 'infection' && otherwise === 'lastWound'
        ? `With ${MOST_WOUNDS} wounds already, any roll turns you.`
        : `On a 1 ${BITE_RESULTS[onOne]}. On any other roll ${BITE_RESULTS[otherwise]}.`,
      !hasMedPak && 'You are asked so that the zombies learn nothing of your cards.',
    ]),
  goOver: (human: string) => `${human} has turned`,
  goOverHow:
    'That was your last human. You may play on as its zombie, and share the zombies’ result.',
  carSquare: (human: string) => `${human} turns in the car`,
  carSquareHow: 'Tap a lit square for the new zombie.',
  putOn: (square: Square) => `Put it on ${square}`,
  answers: {
    accept: 'Accept',
    decline: 'Decline',
    medPak: 'Use the Med Pak',
    endure: 'Take the bite',
    playOn: 'Join the zombies',
    watch: 'Only watch',
  },
};

export const tradeWords = {
  title: (partner: string) => `Trade with ${partner}`,
  how: 'Pick the cards that change hands. It costs 1 point in all.',
  gives: (human: string) => `${human} gives`,
  nothing: 'Nothing',
  confirm: (isOwn: boolean) => (isOwn ? 'Swap' : 'Offer'),
};
