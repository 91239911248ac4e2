import { nameList } from '#client/kit/grammar.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';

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

export const promptWords = {
  suggested: 'Suggested',
  discard: (human: string) => `${human} can carry one weapon`,
  discardHow: 'Throw one away. Nobody can pick it up again.',
  throwAway: 'Throw away',

  trade: (offerer: string, human: string) => `${offerer} offers ${human} a trade`,
  bitten: (human: string) => `${human} is bitten`,
  withMedPak:
    'A Med Pak cancels the bite. Otherwise roll for infection: a 1 turns you, and anything else is a wound.',
  withoutMedPak:
    'You have no Med Pak, so roll for infection: a 1 turns you, and anything else is a wound. You are asked all the same, so that the zombies learn nothing of your cards.',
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
