import { takeSkill } from '#server/games/virus/variants/skills/skills.ts';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { cluesDealt } from '#shared/games/virus/content/clues.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { TRAP_BACKS } from '#shared/games/virus/content/rooms.ts';
import { CORNERS, pointOf, START } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN, openingsOf } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { virusOptions } from '#shared/games/virus/options.ts';
import { COLOURS, LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { count, range, repeat, required, sum } from '#shared/lists.ts';
import { HERO_LETTERS, readDrawing } from './drawing.ts';
import { TestGame } from './game.ts';
import { RETIRED_BOSSES, RETIRED_EVENTS } from './retired-cards.ts';

export { MISS, NO_PURCHASE, TestGame } from './game.ts';

export const [A, B, C, D] = range(4);

const SYMBOLS = ['firstAid', 'ammo', 'net', 'plus1', 'plus2', 'teleport', 'rotating', 'computer'];
const OWNERS = ['heavy', 'light'];
const OPTION_NAMES = Object.keys(virusOptions.parse({}));
const FAR_EXITS = ['-8,11', '8,11'];
const PLACING = ['ambush', 'guards'];
const CUBES_OWNED = 16;

/** An event that changes nothing, so that a test can run through several turns. */
export const QUIET = { ...EVENTS[0], name: 'Quiet', effects: {}, trapMark: false };

export function eventNamed(name) {
  return required(
    [...EVENTS, ...RETIRED_EVENTS].find((event) => event.name === name),
    name,
  );
}

export function bossWith(power) {
  return required(
    [...BOSSES, ...RETIRED_BOSSES].findLast((boss) => boss.power === power),
    power,
  );
}

function drawnRoom({ words, open }) {
  const among = (names) => words.find((word) => names.includes(word));
  const colour = among([...COLOURS, 'multi']);
  const otherKind = among(['computer']) ? 'scenario' : 'trap';
  const kind = among(['start', 'exit', 'scenario']) ?? (colour ? 'coloured' : otherKind);
  const trap = kind === 'trap' ? (among(TRAP_BACKS) ?? 'blank') : undefined;
  const marks = { colour, trap, symbol: among(SYMBOLS), lab: among(CORNERS) };
  return {
    ...emptyRoom(kind, openingsOf(open)),
    ...Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark)),
  };
}

function addCreature({ board, vault }, word, cell, words) {
  const [name, power] = word.split(':');
  const owner = board.bossPlayers[OWNERS.indexOf(name)]?.seat;
  const boss = name === 'boss' || OWNERS.includes(name);
  const lying = words.includes('lying');
  const hurt = boss && count(words, (other) => other === 'hurt');
  // A Boss stands on Verduko's figure, whose power would show at once if the Boss had it.
  const figure = boss ? 'verduko' : name;
  vault.creaturesPlaced += 1;
  const id = `c${vault.creaturesPlaced}`;
  board.creatures[id] = { id, figure, cell, lying, boss, ...(power && { card: bossWith(power) }) };
  Object.assign(board.creatures[id], owner !== undefined && { owner }, hurt && { hurt });
  board.pool[figure] -= 1;
  if (boss && !power) vault.bossCards[id] = vault.bossDeck.pop();
}

function fillRoom(state, cell, words) {
  const { board } = state;
  const room = board.rooms[cell];
  for (const word of words) {
    if (/^[A-D]$/.test(word)) board.heroes[HERO_LETTERS.indexOf(word)].cell = cell;
    else if (/^cube[B-D]?$/.test(word)) {
      const seat = HERO_LETTERS.indexOf(word[4] ?? 'A');
      room.cubes[seat] = (room.cubes[seat] ?? 0) + 1;
    } else if ([...MINIONS, ...LEADERS, ...OWNERS, 'boss'].includes(word.split(':')[0])) {
      addCreature(state, word, cell, words);
    } else if (word === 'armed') room.armed += 1;
    else if (word === 'antidote') board.antidote = { cell };
    else if (word === 'smoke') room.calm = true;
    else if (word === 'child') board.child = { cell };
    else if (!['lying', 'hurt'].includes(word) && !Object.values(room).includes(word)) {
      throw new Error(`Unknown word in a map: ${word}`);
    }
  }
  if (room.lab) board.labs[pointOf(cell, room.lab)] = { lastBuilder: A, cluesPaid: 0 };
}

function layOut(state, { rooms, edges }) {
  const { board } = state;
  const drawnExits = Object.keys(rooms).filter((cell) => rooms[cell].words.includes('exit'));
  board.exits = [...drawnExits, ...FAR_EXITS].slice(0, 2);
  board.rooms = { [START]: board.rooms[START] };
  for (const exit of board.exits) board.rooms[exit] = emptyRoom('exit', ALL_OPEN);
  board.edges = edges;
  board.creatures = {};
  for (const figure of MINIONS) board.pool[figure] = 10;
  for (const figure of LEADERS) board.pool[figure] = 2;
  for (const [cell, room] of Object.entries(rooms)) {
    board.rooms[cell] = drawnRoom(room);
    fillRoom(state, cell, room.words);
  }
}

/** 'red bend northEast'. Hero A's cards have the ids A0, A1 and so on. */
function cardFrom(text, id) {
  const [colour, shape, mark] = text.split(' ');
  return { id, colour, shape, ...(mark && { [SYMBOLS.includes(mark) ? 'symbol' : 'lab']: mark }) };
}

/** Each is a clue's number, or `{ clue, claim }` for one that is already claimed. */
function hideClues({ board, vault }, seat, cards) {
  for (const card of cards) {
    const { clue, claim } = typeof card === 'number' ? { clue: card } : card;
    const id = vault.hiddenClues.push(clue) - 1;
    const claims = claim === undefined ? { claimed: [] } : { claim, claimed: [claim] };
    board.hiddenClues.push({ id, seat, place: 'held', underToken: false, ...claims });
    vault.clueDeck = vault.clueDeck.filter((other) => other !== clue);
  }
}

/** `wounds` is a number of plain face-up wounds, or the fields of each; `flipped` is a number. */
function equip({ board, vault }, hero, given) {
  const { display = repeat('blue cross', 8), flipped = 0, wounds = 0, ...rest } = given;
  const { lastTurn = hero.lastTurn, hidden = [], skills = [], carriesMorbo, ...stock } = rest;
  for (const skill of skills) takeSkill({ board, tell() {} }, hero.seat, skill);
  if (carriesMorbo) hero.carriesMorbo = true;
  hideClues({ board, vault }, hero.seat, hidden);
  hero.display = display.map((text, at) => cardFrom(text, `${HERO_LETTERS[hero.seat]}${at}`));
  hero.flipped = hero.display.slice(display.length - flipped).map(({ id }) => id);
  hero.lastTurn = lastTurn;
  for (const { infected = false, ...wound } of Array.isArray(wounds)
    ? wounds
    : repeat({}, wounds)) {
    hero.wounds.push({ cause: 'blast', turn: 0, faceUp: true, deep: false, ...wound });
    vault.woundCards[hero.seat].push({ infected, deepBack: false });
  }
  const onMap = sum(Object.values(board.rooms), (room) => room.cubes[hero.seat] ?? 0);
  Object.assign(hero.stock, { cube: Math.min(10, CUBES_OWNED - onMap) }, stock);
  hero.spentPile = CUBES_OWNED - hero.stock.cube - onMap;
}

/** The next wounds, each 'plain', or any of 'deep', 'infected' and 'morbo'. The rest are plain. */
function woundDeck(next) {
  return range(25)
    .map((at) => ({
      infected: next[at]?.includes('infected') === true,
      deepBack: next[at - 1]?.includes('deep') === true,
      ...(next[at - 1]?.includes('morbo') && { morboBack: true }),
    }))
    .reverse();
}

/** So that the drawn position stays as it is drawn. */
function onlyRulesOf(card) {
  const effects = Object.entries(card.effects).filter(([name]) => !PLACING.includes(name));
  return { ...card, effects: Object.fromEntries(effects), trapMark: false };
}

function optionsAmong(settings) {
  const hasSkills = [...HERO_LETTERS].some((letter) => settings[letter]?.skills);
  const given = OPTION_NAMES.filter((name) => settings[name] !== undefined);
  return {
    spy: Boolean(settings.roles),
    skills: hasSkills ? 'draft' : 'none',
    bossPlayers: settings.hands?.length ?? 0,
    ...Object.fromEntries(given.map((name) => [name, settings[name]])),
  };
}

/**
 * A game in the drawn position (see drawing.ts), at the first question of its turn. A leads, the
 * pool is the whole box, and the events to come are quiet. The settings are the game's options and:
 * - `A` to `D`: that hero's stock by item, and `display`, `flipped`, `wounds`, `lastTurn`, `skills`,
 *   `carriesMorbo`, and `hidden` clues, whose cards are numbered from 0 in the order of the heroes;
 * - `hands`: each Boss player's cards, by power, which seats them after the heroes;
 * - `roles`: by seat, which makes it a spy game; with `spy: true` alone everybody is loyal;
 * - `events`, `clues`, `bosses`, `wounds`, `traps`: the top of each deck, first drawn first;
 * - `event`: the name of this turn's event, without its trap mark or the minions that it brings;
 * - `turn` (past 1 it opens with an event), `seed`, and `board` for any other public field.
 */
export function position(map, settings = {}) {
  const options = optionsAmong(settings);
  const { roles, hands = [] } = settings;
  const { seed, event, events = [], clues = [], bosses = [] } = settings;
  const { turn = event ? 2 : 1, wounds = [], traps = [] } = settings;
  const drawing = readDrawing(map);
  const words = Object.values(drawing.rooms).flatMap((room) => room.words);
  const heroes = count(words, (word) => /^[A-D]$/.test(word));
  const first = event ? [onlyRulesOf(eventNamed(event))] : [];

  return TestGame.start(heroes, options, seed)
    .forgetFacts()
    .arrange((state) => {
      const { board, vault } = state;
      vault.eventDeck = [...first, ...events, ...repeat(QUIET, 25)].slice(0, 25).reverse();
      // A drawn map is small, and only the old zones reach the rooms beside Start.
      board.oldCards = true;
      vault.clueDeck = [
        ...cluesDealt(board).filter((clue) => !clues.includes(clue)),
        ...clues.toReversed(),
      ];
      vault.bossDeck.push(...bosses.map(bossWith).reverse());
      vault.bossCards = {};
      for (const [at, hand] of hands.entries()) vault.bossHands[heroes + at] = hand.map(bossWith);
      board.skillOffers = [];
      if (options.spy) vault.roles = range(heroes).map((seat) => roles?.[seat] ?? 'loyal');
      vault.woundDeck = woundDeck(wounds);
      for (const [at, { id }] of vault.roomDeck.toReversed().entries()) {
        vault.trapBacks[id] = traps[at] ?? 'blank';
      }
      layOut(state, drawing);
      for (const hero of board.heroes) equip(state, hero, settings[HERO_LETTERS[hero.seat]] ?? {});
      Object.assign(board, { turn, lead: A, phase: 'event' }, structuredClone(settings.board));
      vault.prompts = [];
      vault.agenda = [...(turn > 1 ? [{ step: 'drawEvent' }] : []), { step: 'readyCheck' }];
    });
}

/** The drawn position with its clock just started. */
export function scenario(map, settings) {
  return position(map, settings).playTo('realTime');
}

/** The drawn position once its clock has run out with nobody acting. */
export function afterClock(map, settings) {
  return scenario(map, settings).endClock();
}
