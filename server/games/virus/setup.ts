import type { Random } from '#server/table/random.ts';
import { range, repeat, required } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '#shared/virus/board.ts';
import { BOSSES, SOLO_BOSS_HIT_POINTS } from '#shared/virus/content/bosses.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import { EVENTS } from '#shared/virus/content/events.ts';
import { ROOM_CARDS, TRAP_BACKS } from '#shared/virus/content/rooms.ts';
import { orientationsOf } from '#shared/virus/fit.ts';
import { isOnMap, neighbour, OPPOSITE, SIDES, START } from '#shared/virus/grid.ts';
import { DISPLAY_SIZE } from '#shared/virus/limits.ts';
import { ALL_OPEN, isOpen, openingsOf } from '#shared/virus/openings.ts';
import { clockSeconds, forHeroes, type VirusOptions } from '#shared/virus/options.ts';
import { colouredRoom, emptyRoom } from '#shared/virus/rooms.ts';
import type { Role } from '#shared/virus/vocabulary.ts';
import { freshWoundDeck } from './rules/wounds.ts';
import type { Step, Vault, VirusState } from './state.ts';
import { newHero, newPool, newShop } from './supplies.ts';

const CARDS_REMOVED = [80, 50, 20, 0];
const START_SIDES = ['west', 'north', 'east'] as const;

/** V-5: Lab cards are removed in proportion. */
function roomDeckFor(heroes: number, random: Random): RoomCard[] {
  const removed = forHeroes(CARDS_REMOVED, heroes);
  const labs = random.shuffled(ROOM_CARDS.filter((card) => card.lab));
  const plain = random.shuffled(ROOM_CARDS.filter((card) => !card.lab));
  const labsRemoved = Math.round((removed * labs.length) / ROOM_CARDS.length);
  return random.shuffled([...labs.slice(labsRemoved), ...plain.slice(removed - labsRemoved)]);
}

/** Takes the topmost card that will do, leaving those passed over in the deck. */
function takeTopmost(deck: RoomCard[], willDo: (card: RoomCard) => boolean): RoomCard {
  return required(deck.splice(deck.findLastIndex(willDo), 1)[0], 'room card');
}

/** V-2, V-3 */
function startingRooms(deck: RoomCard[], random: Random): Board['rooms'] {
  const rooms: Board['rooms'] = { [START]: emptyRoom('start', openingsOf(START_SIDES)) };
  for (const side of START_SIDES) {
    const cell = neighbour(START, side);
    const card = takeTopmost(deck, ({ shape, lab }) => shape !== 'deadEnd' && !lab);
    const onward = SIDES.filter((way) => way !== OPPOSITE[side] && isOnMap(neighbour(cell, way)));
    const ways = orientationsOf(card).filter(
      ({ openings }) =>
        isOpen(openings, OPPOSITE[side]) && onward.some((way) => isOpen(openings, way)),
    );
    rooms[cell] = colouredRoom(card, random.pick(ways).turns);
  }
  return rooms;
}

function newVault(options: VirusOptions, seats: number, deck: RoomCard[], random: Random): Vault {
  const backs = random.shuffled(TRAP_BACKS);
  const bosses = BOSSES.filter((boss) => seats > 1 || boss.hitPoints <= SOLO_BOSS_HIT_POINTS);
  const exitBosses = range(options.level - 1).map((): Step => ({ step: 'placeExitBoss' }));
  return {
    roomDeck: random.shuffled(deck),
    trapBacks: Object.fromEntries(
      ROOM_CARDS.map(({ id }, at) => [id, required(backs[at], 'back')]),
    ),
    eventDeck: random.shuffled(EVENTS),
    clueDeck: random.shuffled(CLUE_NUMBERS),
    bossDeck: random.shuffled(bosses),
    woundDeck: freshWoundDeck(random),
    woundCards: range(seats).map(() => []),
    bossCards: {},
    roles: [],
    hiddenClues: [],
    // V-10
    agenda: [
      ...exitBosses,
      { step: 'placeOpeningMinion', left: seats + 1 },
      { step: 'readyCheck' },
    ],
    prompts: [],
    promptsAsked: range(seats).map(() => 0),
    accepting: [],
    marches: {},
    sharedAmong: {},
    cluesOnHold: [],
    unchecked: [],
    creaturesPlaced: 0,
    roundsOpened: 0,
  };
}

/** V-1 to V-11: the table as it stands before the Lead places the first creatures. */
export function setUp(options: VirusOptions, seats: number, random: Random): VirusState {
  const deck = roomDeckFor(seats, random);
  const rooms = startingRooms(deck, random);
  const { exits } = random.pick(EVENTS);
  for (const exit of exits) rooms[exit] = emptyRoom('exit', ALL_OPEN);
  const heroes = range(seats).map((seat): Hero => {
    const display = range(DISPLAY_SIZE).map(() => takeTopmost(deck, (card) => !card.lab));
    return newHero(seat, options.level, display);
  });

  const board: Board = {
    level: options.level,
    seconds: clockSeconds(options, seats),
    heroCombat: options.heroCombat || options.spy,
    spyMode: options.spy,
    strictSilence: options.strictSilence,
    turn: 1,
    phase: 'setup',
    clockStartsAt: 0,
    clockEndsAt: 0,
    lead: random.below(seats),
    awaited: [],
    standingEffects: {},
    eventsLeft: EVENTS.length,
    roomsLeft: deck.length,
    rooms,
    edges: {},
    labs: {},
    exits: [...exits],
    wayOpen: false,
    clues: [],
    hiddenClues: [],
    antidote: {},
    heroes,
    creatures: {},
    rounds: {},
    duels: [],
    shop: newShop(seats),
    pool: newPool(seats, random),
  };
  return { board, vault: newVault(options, seats, deck, random) };
}

/** V-72: one card more than there are heroes, so there may be no spy. */
export function dealRoles(seats: number, random: Random): Role[] {
  return random.shuffled<Role>([...repeat<Role>('loyal', seats), 'spy']).slice(0, seats);
}
