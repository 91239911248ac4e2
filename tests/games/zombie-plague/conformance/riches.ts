import { give } from '#server/games/zombie-plague/cards/cards.ts';
import { addZombie, setFate } from '#server/games/zombie-plague/humans/fates.ts';
import { nextTurn } from '#server/games/zombie-plague/turn/turns.ts';
import { isEvent, isWeapon } from '#shared/games/zombie-plague/content/cards.ts';
import { CAR, SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { isFree } from '#shared/games/zombie-plague/figures.ts';
import { DIRECTIONS, squaresIn } from '#shared/games/zombie-plague/map/grid.ts';
import { openingsOf } from '#shared/games/zombie-plague/map/house.ts';
import { range } from '#shared/lists.ts';

function takeFromDeck(play, human, face) {
  const at = play.vault.deck.indexOf(face);
  if (at >= 0) give(play, human, play.vault.deck.splice(at, 1)[0]);
}

/** Where the humans and the zombies stand, and what else is so. The first human acts first. */
const SCENES = {
  brawl: {
    humans: 'D6:G8',
    zombies: 'D3:I8',
    /** The Cellar is about to be found. */
    finish({ vault }, [first]) {
      vault.deck = [...vault.deck.filter((face) => face !== 'theCellar'), 'theCellar'];
      Object.assign(first, { square: 'E5', facing: 'west' });
    },
  },
  getaway: {
    humans: 'N4:O7',
    zombies: 'Q2:R9',
    finish(play, humans, random) {
      takeFromDeck(play, humans[0], 'carKeys');
      for (const rider of humans.slice(0, random.pick([2, 6]))) rider.square = CAR;
    },
  },
  siege: {
    humans: 'D6:G8',
    zombies: 'E1:K3',
    /** One window is all that is left to barricade. */
    finish({ board }, [first]) {
      board.searched = Object.values(SEARCH_SQUARES);
      board.barricades = openingsOf(board).flatMap(({ id }) => (id === 'F5F4' ? [] : id));
      Object.assign(first, { square: 'F5', facing: 'north' });
    },
  },
};

function addHuman(play, { id, seat }, pose, random) {
  const { board, vault } = play;
  const infected = id !== 'h0' && random.chance(0.2);
  const health = { wounds: random.pick([0, 0, 2]), infected };
  board.humans[id] = { id, seat, ...pose, ...health, points: 0, cards: [], searched: [] };
  setFate(play, id, 'alive');
  const item = vault.deck.find((face) => !isEvent(face) && !isWeapon(face));
  for (const face of [vault.deck.find(isWeapon), item, 'medPak'])
    takeFromDeck(play, board.humans[id], face);
}

/** Skips the setup and the walk to the house, for a scene from late in a game. */
export function enrich({ board, vault }, random) {
  const play = { board, vault, random: () => random, tell() {} };
  const likely = board.withEpilogue ? ['siege', 'siege'] : ['getaway', 'brawl'];
  const scene = SCENES[random.pick([...likely, 'getaway', 'brawl'])];
  const poseIn = (span) => ({
    square: random.pick(squaresIn(span).filter((square) => isFree(board, square))),
    facing: random.pick(DIRECTIONS),
  });
  for (const member of board.roster) addHuman(play, member, poseIn(scene.humans), random);
  scene.finish(play, Object.values(board.humans), random);
  for (const _ of range(2 * board.roster.length)) addZombie(play, poseIn(scene.zombies));
  board.cardsLeft = vault.deck.length;
  nextTurn(play);
}
