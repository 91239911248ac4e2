import { draftOf, snapshotOf } from '#server/table/engine/draft.ts';
import type { Random } from '#server/table/engine/random.ts';
import { finish } from '#server/table/engine/steps.ts';
import type { Context, StartingSeat } from '#server/table/game.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import { EVENTS, SCROUNGE_CARDS } from '#shared/games/necro-virus/content/decks.ts';
import { MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { depotOf, SURVIVORS } from '#shared/games/necro-virus/content/survivors.ts';
import { VEHICLES } from '#shared/games/necro-virus/content/vehicles.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import { clockwiseFrom } from '#shared/games/necro-virus/figures.ts';
import { stepsFrom, townOf } from '#shared/games/necro-virus/map/town.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';
import type { Topic } from '#shared/games/necro-virus/vocabulary.ts';
import { TOPICS } from '#shared/games/necro-virus/vocabulary.ts';
import { repeat } from '#shared/lists.ts';
import { advance } from './engine/advance.ts';
import { playOn } from './engine/play.ts';
import type { Deck, NecroVirusState, Step, Vault } from './state.ts';

function deckOf<Card extends string>(
  copies: Partial<Record<Card, number>>,
  random: Random,
): Deck<Card> {
  const cards = (Object.entries(copies) as [Card, number][]).flatMap(([card, many]) =>
    repeat(card, many),
  );
  return { cards: random.shuffled(cards), discards: [] };
}

/** A lone player keeps nobody waiting, and so is asked everything. */
function askedAtFirst(seats: readonly StartingSeat[], { isBot }: StartingSeat): Topic[] {
  if (isBot) return ['placing'];
  return seats.length === 1 ? [...TOPICS] : ['horde'];
}

/** NV-5 to NV-9. The game keeps its own copy of the map and of every card. */
export function setUp(
  options: NecroVirusOptions,
  seats: readonly StartingSeat[],
  context: Context<Fact>,
): NecroVirusState {
  const [mission, random] = [MISSIONS[options.mission], context.random('decks')];
  const [town, firstPlacer] = [townOf(mission), context.random('places').below(seats.length)];
  const board: Board = {
    mission: options.mission,
    mode: mission.mode,
    rounds: mission.rounds,
    quota: mission.quota?.[seats.length - 1] ?? 0,
    withReentry: options.reentry && mission.mode !== 'cooperative',
    town,
    round: 0,
    phase: 'setup',
    button: (firstPlacer + 1) % seats.length,
    players: seats.map(() => ({
      depot: depotOf({}),
      kills: 0,
      emptied: 0,
      cargo: 0,
      turf: 0,
      reentries: 0,
      resigned: false,
    })),
    voices: seats.map((seat) => ({
      asked: askedAtFirst(seats, seat),
      seals: true,
      conceding: false,
    })),
    survivors: [],
    zombies: [],
    zombiesMade: 0,
    vehicles: [],
    pockets: town.buildings.flatMap(({ tile: building, loadOut }) =>
      stepsFrom(town, building).map((tile) => ({ tile, building, chits: [...loadOut] })),
    ),
    cargo: (mission.cargo ?? []).map(([column, row]) => ({
      tile: row * town.size + column,
      isVehicle: true,
    })),
    claims: [],
    shares: [],
    moves: 0,
    undoable: 0,
  };
  const vault: Vault = {
    events: deckOf({ ...EVENTS, ...mission.events }, random),
    scrounge: deckOf({ ...SCROUNGE_CARDS, ...mission.scrounge }, random),
    survivors: random.shuffled(SURVIVORS.filter(({ skill }) => mission.skills || !skill)),
    vehicles: random.shuffled(mission.vehicles ? VEHICLES : []),
    dealt: mission.survivors,
    scatters: options.scatter || mission.mode === 'cooperative',
    agenda: [
      ...seats.flatMap((_, seat) =>
        repeat<Step>({ do: 'place', seat }, mission.zombies[seats.length - 1] ?? 0),
      ),
      ...clockwiseFrom(board, firstPlacer).map((seat): Step => ({ do: 'start', seat })),
      { do: 'round' },
    ],
    taken: [],
    seals: {},
    unwilling: [],
    undo: [],
  };
  const draft = draftOf<NecroVirusState>(structuredClone({ board, vault }));
  finish(advance(playOn(draft, context)));
  return snapshotOf(draft);
}
