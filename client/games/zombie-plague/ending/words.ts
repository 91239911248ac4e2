import { isolated, listed, nameList, plural, sentences } from '#client/kit/grammar.ts';
import type { EndingCause, Refuge } from '#shared/games/zombie-plague/board.ts';
import { placeWords } from '../map/place-words.ts';

const stories: Record<EndingCause, string> = {
  sealed: 'Everything is searched, and the last barricade is up.',
  car: 'The engine starts, and the survivors drive into the night.',
  lastAlive: 'The epilogue ends once no more than one player has a human left alive.',
  zombiesConceded: 'The zombie player has conceded.',
  allFallen: 'The last human has fallen.',
  humansConceded: 'The humans have conceded.',
};

export const endingWords = {
  stories,
  sealed: (refuge: Refuge) => `The ${placeWords.refuge(refuge)} will hold until morning.`,
  whoIsLeft: (winners: string[], conceded: string[]) =>
    sentences([
      conceded.length > 0 && `${listed(conceded.map(isolated))} conceded.`,
      winners.length > 0
        ? `Only ${nameList(winners)} still has one.`
        : 'The last of them fell together.',
    ]),
  humansWin: 'The humans win',
  zombiesWin: 'The zombies win',
  lastAlive: (players: string[]) =>
    players.length > 0 ? `${nameList(players)} wins` : 'Nobody is left',
  yours: (won: boolean) => (won ? 'You won.' : 'You lost.'),
  player: (name: string, won: boolean) => `${isolated(name)}: ${won ? 'won' : 'lost'}`,
  ranZombies: 'Ran the zombies',
  fates: {
    arriving: (name: string) => `${name} never came`,
    alive: (name: string) => `${name} survived`,
    conceded: (name: string) => `${name} gave up`,
    dead: (name: string) => `${name} died`,
    turned: (name: string) => `${name} turned`,
  },
};

export const summaryWords = {
  length: (rounds: number, killed: number, spawned: number) =>
    `${rounds} ${plural(rounds, { one: 'round', other: 'rounds' })}. Zombies killed: ${killed} of ${spawned}.`,
  columns: {
    human: 'Human',
    searched: 'Searches',
    attacked: 'Attacks',
    wounded: 'Wounds',
  },
};
