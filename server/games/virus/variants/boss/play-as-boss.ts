import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { LEADERS } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { placeCreature } from '../../creatures/placing.ts';
import { ask, boardSnapshot, choices, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { exitGuards } from '../../turn/opening.ts';
import { seatBossPlayer } from './side.ts';

const CARDS_BEYOND_LEVEL = 3;

/** One of each kind, and for each hero and Boss player past the first, two more at random. */
function fillPool(play: Play, bossPlayers: number): void {
  const { pool, heroes } = play.board;
  const seconds = play
    .random('variants')
    .shuffled(LEADERS)
    .slice(0, 2 * (heroes.length + bossPlayers - 2));
  for (const leader of LEADERS) pool[leader] = seconds.includes(leader) ? 2 : 1;
}

/** VV-6, VV-7: the setup of a game with Boss players. */
export const playAsBoss: Variant = {
  onSetUp(play, { bossPlayers, level }) {
    fillPool(play, bossPlayers);
    // Damage stays here, so even a lone hero can meet every Boss.
    const deck = play.random('variants').shuffled(BOSSES);
    for (const at of range(bossPlayers)) {
      const hand = deck.splice(-(level + CARDS_BEYOND_LEVEL));
      seatBossPlayer(play, play.board.heroes.length + at, hand, false);
    }
    play.vault.bossDeck = deck;
  },

  steps: {
    placeExitBoss(play) {
      const question = choices(exitGuards(boardSnapshot(play)), ({ figure }) => -menaceOf(figure));
      ask(play, play.board.lead, { kind: 'exitLeader', about: {}, ...question });
    },
  },

  answers: {
    exitLeader: (play, _prompt, { figure, cell }) => void placeCreature(play, figure, cell),
  },
};
