import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';
import { goodsInPlay } from '#shared/games/virus/economy/shop.ts';
import { neighbour, START } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { isInPlay } from '#shared/games/virus/variants/catalogue.ts';

function put({ board }, figure, cell, boss = false) {
  const id = `c${9000 + Object.keys(board.creatures).length}`;
  board.creatures[id] = { id, figure, cell, lying: false, boss };
  return id;
}

/** Heroes who begin beside a Boss fight it together. */
function ambush(state) {
  state.vault.bossCards[put(state, 'mutant', START, true)] = state.vault.bossDeck.pop();
  put(state, 'zombie', START);
}

/** Heroes too tired to part, with Verduko among them and a crowd that has two ways to get in. */
function siege(state) {
  const { board } = state;
  const [north, east] = [neighbour(START, 'north'), neighbour(START, 'east')];
  const corner = neighbour(north, 'east');
  for (const cell of [north, east]) board.rooms[cell].openings = ALL_OPEN;
  board.rooms[corner] = { ...emptyRoom('coloured', ALL_OPEN), colour: 'red' };
  put(state, 'verduko', START);
  for (const figure of ['dog', 'dog', 'zombie', 'tricker', 'blooder']) put(state, figure, corner);
  for (const hero of board.heroes) {
    hero.spentPile += hero.stock.cube;
    hero.stock.cube = 0;
  }
}

function labsToBuild({ board, vault }) {
  for (const hero of board.heroes) {
    const labs = vault.roomDeck.slice(0, -1).filter((card) => card.lab);
    hero.netCards = labs.slice(0, 6);
    vault.roomDeck = vault.roomDeck.filter((card) => !hero.netCards.includes(card));
  }
  board.roomsLeft = vault.roomDeck.length;
}

function trapsEverywhere({ board, vault }) {
  for (const event of vault.eventDeck) event.trapMark = true;
  for (const figure of ['zombie', 'dog']) board.pool[figure] += 5;
}

function endgame({ board }) {
  board.wayOpen = true;
  board.antidote = { cell: START };
}

/** Two hidden clues each, one of them claimed, truly or not. A token on the map rests on those. */
function cluesInHand({ board, vault }, random) {
  for (const { seat } of board.heroes) {
    const [first, second] = vault.clueDeck.splice(-2);
    const id = vault.hiddenClues.push(first, second) - 2;
    const claim = random.chance(0.7) ? first : random.pick(CLUE_NUMBERS);
    const card = { seat, place: 'held' };
    board.hiddenClues.push(
      { ...card, id, claim, claimed: [claim], underToken: hasAppeared(board) },
      { ...card, id: id + 1, claimed: [], underToken: false },
    );
  }
}

/** The variants' own rooms, within reach. */
function extrasAtHand({ board }) {
  const [west, north, east] = ['west', 'north', 'east'].map(
    (side) => board.rooms[neighbour(START, side)],
  );
  if (isInPlay(board, 'teleport')) for (const room of [west, east]) room.symbol = 'teleport';
  if (isInPlay(board, 'rotating')) Object.assign(north, { symbol: 'rotating', openings: ALL_OPEN });
  if (isInPlay(board, 'reboot') && board.variants.length === 1)
    board.rooms[START].symbol = 'computer';
}

/** Heroes who are well stocked and slow to die, in situations that plain play seldom brings. */
export function enrich(state, random) {
  const { board } = state;
  board.heroCombat = board.heroes.length > 1;
  board.rooms[START].symbol = random.pick(['net', 'net', 'ammo', 'firstAid']);
  const lastTurn = random.pick([4, 5, 5, 9]);
  for (const hero of board.heroes) {
    hero.hitPoints = random.pick([8, 25, 40]);
    hero.lastTurn = lastTurn;
    hero.stock.cube += 8;
    for (const good of goodsInPlay(board)) hero.stock[good] += good === 'bullet' ? 10 : 3;
  }
  random.pick([ambush, ambush, siege, trapsEverywhere])(state);
  const rarer = board.spyMode ? endgame : labsToBuild;
  random.pick([labsToBuild, rarer, trapsEverywhere, endgame])(state);
  extrasAtHand(state);
  // The crash kills this one, and never infects.
  if (isInPlay(board, 'continuousLife'))
    Object.assign(board.heroes[0], { hitPoints: 1, adrenalineUsed: 1 });
  if (board.spyMode) cluesInHand(state, random);
}
