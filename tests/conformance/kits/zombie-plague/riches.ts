import { give } from '#server/games/zombie-plague/rules/cards.ts';
import { addZombie, setFate } from '#server/games/zombie-plague/rules/fates.ts';
import { nextTurn } from '#server/games/zombie-plague/rules/turns.ts';
import { range } from '#shared/lists.ts';
import { isEvent, isWeapon } from '#shared/zombie-plague/content/cards.ts';
import { CAR, SEARCH_SQUARES } from '#shared/zombie-plague/content/map.ts';
import { isFree } from '#shared/zombie-plague/figures.ts';
import { DIRECTIONS, squaresIn } from '#shared/zombie-plague/grid.ts';
import { openingsOf } from '#shared/zombie-plague/house.ts';

/** Where the humans and the zombies stand, close enough for the game to be short. */
const SCENES = {
  brawl: { humans: 'D5:G8', zombies: 'D3:I8' },
  siege: { humans: 'H7:I11', zombies: 'E2:K4' },
  getaway: { humans: 'N4:O6', zombies: 'Q2:R9' },
};

function deal(play, human, random) {
  const { vault } = play;
  const weapon = vault.deck.find(isWeapon);
  const items = vault.deck.filter((face) => !isEvent(face) && !isWeapon(face));
  for (const face of [weapon, ...random.shuffled(items).slice(0, 2)].filter(Boolean)) {
    vault.deck.splice(vault.deck.indexOf(face), 1);
    give(play, human, face);
  }
}

function fortify({ board }, random) {
  board.searched = Object.values(SEARCH_SQUARES);
  const isLeftOpen = (id) => id === 'H8H9' || (id === 'H5H4' && random.chance(0.3));
  board.barricades = openingsOf(board).flatMap(({ id }) => (isLeftOpen(id) ? [] : id));
}

/** Skips the setup and the walk to the house, for a scene from late in a game. */
export function enrich({ board, vault }, random) {
  const play = { board, vault, random: () => random, tell() {} };
  const scene = random.pick(Object.keys(SCENES));
  const poseIn = (span) => ({
    square: random.pick(squaresIn(span).filter((square) => isFree(board, square))),
    facing: random.pick(DIRECTIONS),
  });
  for (const { id, seat } of board.roster) {
    const health = { wounds: random.pick([0, 0, 2]), infected: random.chance(0.2) };
    board.humans[id] = {
      id,
      seat,
      ...poseIn(SCENES[scene].humans),
      ...health,
      points: 0,
      cards: [],
      searched: [],
    };
    setFate(play, id, 'alive');
    deal(play, board.humans[id], random);
  }
  for (const _ of range(2 * board.roster.length)) addZombie(play, poseIn(SCENES[scene].zombies));
  const [first] = Object.values(board.humans);
  if (scene === 'getaway' && vault.deck.includes('carKeys')) {
    vault.deck.splice(vault.deck.indexOf('carKeys'), 1);
    give(play, first, 'carKeys');
  }
  if (scene === 'getaway')
    for (const human of Object.values(board.humans)) if (random.chance(0.7)) human.square = CAR;
  if (scene === 'siege') fortify(play, random);
  if (scene === 'brawl')
    vault.deck = [...vault.deck.filter((face) => face !== 'theCellar'), 'theCellar'];
  first.infected = false;
  board.cardsLeft = vault.deck.length;
  nextTurn(play);
}
