import type { Random } from '#server/table/engine/random.ts';
import type { Board, RoomCard } from '#shared/games/virus/board.ts';
import { BOSSES, SOLO_BOSS_HIT_POINTS } from '#shared/games/virus/content/bosses.ts';
import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { ROOM_CARDS, TRAP_BACKS } from '#shared/games/virus/content/rooms.ts';
import { WOUND_DECK } from '#shared/games/virus/content/wounds.ts';
import { orientationsOf } from '#shared/games/virus/map/fit.ts';
import { isOnMap, neighbour, OPPOSITE, SIDES, START } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN, isOpen, openingsOf } from '#shared/games/virus/map/openings.ts';
import { colouredRoom, emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { clockSeconds, forHeroes, type VirusOptions } from '#shared/games/virus/options.ts';
import { variantsOf } from '#shared/games/virus/variants/catalogue.ts';
import type { Role } from '#shared/games/virus/vocabulary.ts';
import { range, repeat } from '#shared/lists.ts';
import type { Ruleset } from './engine/ruleset.ts';
import { dealDisplay, takeTopmost } from './map/building.ts';
import type { Step, Vault, VirusState } from './state.ts';
import { newHero, newPool, newShop } from './supplies.ts';

const CARDS_REMOVED = [80, 50, 20, 0];
const START_SIDES = ['west', 'north', 'east'] as const;

/** V-5: Lab cards are removed in proportion. */
function roomDeckFor(heroes: number, extras: readonly RoomCard[], random: Random): RoomCard[] {
  const removed = forHeroes(CARDS_REMOVED, heroes);
  const labs = random.shuffled(ROOM_CARDS.filter((card) => card.lab));
  const plain = random.shuffled(ROOM_CARDS.filter((card) => !card.lab));
  const labsRemoved = Math.round((removed * labs.length) / ROOM_CARDS.length);
  return random.shuffled([
    ...labs.slice(labsRemoved),
    ...plain.slice(removed - labsRemoved),
    ...extras,
  ]);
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

function newVault(
  options: VirusOptions,
  heroes: number,
  deck: RoomCard[],
  rules: Ruleset,
  random: Random,
): Vault {
  const backs = random.shuffled(TRAP_BACKS);
  const bosses = BOSSES.filter((boss) => heroes > 1 || boss.hitPoints <= SOLO_BOSS_HIT_POINTS);
  const exitBosses = range(options.level - 1).map((): Step => ({ step: 'placeExitBoss' }));
  return {
    roomDeck: random.shuffled(deck),
    trapBacks: Object.fromEntries(
      [...ROOM_CARDS, ...rules.extraRooms].map(({ id }, at) => [
        id,
        backs[at] ?? random.pick(backs),
      ]),
    ),
    eventDeck: random.shuffled(EVENTS),
    clueDeck: random.shuffled(CLUE_NUMBERS),
    bossDeck: random.shuffled(bosses),
    woundDeck: rules.newWoundDeck(random, WOUND_DECK),
    woundCards: range(heroes).map(() => []),
    bossCards: {},
    bossHands: {},
    bossDiscards: [],
    restingBosses: {},
    roles: [],
    hiddenClues: [],
    // V-10
    agenda: [
      ...exitBosses,
      { step: 'placeOpeningMinion', left: heroes + 1 },
      { step: 'readyCheck' },
    ],
    prompts: [],
    promptsAsked: range(heroes + options.bossPlayers).map(() => 0),
    accepting: [],
    marches: {},
    sharedAmong: {},
    cluesOnHold: [],
    unchecked: [],
    creaturesPlaced: 0,
    roundsOpened: 0,
    figures: range(heroes).map(() => ({})),
  };
}

/** V-1 to V-11: the table as it stands before the Lead places the first creatures. */
export function setUp(
  options: VirusOptions,
  heroes: number,
  rules: Ruleset,
  random: Random,
): VirusState {
  const deck = roomDeckFor(heroes, rules.extraRooms, random);
  const rooms = startingRooms(deck, random);
  const { exits } = random.pick(EVENTS);
  for (const exit of exits) rooms[exit] = emptyRoom('exit', ALL_OPEN);
  const team = range(heroes).map((seat) => newHero(seat, options.level, dealDisplay(deck)));

  const board: Board = {
    level: options.level,
    seconds: clockSeconds(options, heroes),
    variants: variantsOf(options),
    heroCombat: options.heroCombat || options.spy,
    spyMode: options.spy,
    strictSilence: options.strictSilence,
    turn: 1,
    phase: 'setup',
    clockStartsAt: 0,
    clockEndsAt: 0,
    lead: random.below(heroes),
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
    heroes: team,
    creatures: {},
    rounds: {},
    duels: [],
    shop: newShop(heroes),
    pool: newPool(heroes, random),
    demands: {},
    bossPlayers: [],
    departures: [],
    shares: {},
    skillOffers: [],
  };
  return { board, vault: newVault(options, heroes, deck, rules, random) };
}

/** V-72: one card more than there are heroes, so there may be no spy. */
export function dealRoles(heroes: number, random: Random): Role[] {
  return random.shuffled<Role>([...repeat<Role>('loyal', heroes), 'spy']).slice(0, heroes);
}
