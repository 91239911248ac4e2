import { distinct, lowest, sum } from '#shared/lists.ts';
import type { Board, Survivor } from '../board.ts';
import { areRivals, survivorsAt, survivorsOf, vehicleAt, zombiesAt } from '../figures.ts';
import { isMissionTile, tilesWhere } from '../map/town.ts';
import { walkBetween } from '../map/walks.ts';
import { canWork, fuelHeld, goalOf, RIDERS_AT_THE_EXIT } from '../missions/goals.ts';
import { pocketsAt } from '../survivors/activation.ts';
import { MOST_SURVIVORS, POINTS } from '../vocabulary.ts';
import { worthOf } from './wants.ts';

/** A place where a Survivor could be of use, and what that is worth in points. */
export interface Aim {
  tile: number;
  worth: number;
  deed: 'scrounge' | 'work' | 'shelter' | 'board' | 'wait';
}

/** The share of its worth that an aim keeps for each step of the way. */
const FADE = 0.9;
const URGENT = 40;
/** The hope of a new Survivor, where they score. */
const RECRUIT = 10;

const roundsFor = (steps: number): number => Math.ceil(steps / POINTS);

/** This round counts if the Survivor has yet to spend it. */
const roundsLeft = ({ rounds, round }: Board): number => rounds - round + 1;

function lootWorth(board: Board, survivor: Survivor, tile: number): number {
  const { seat } = survivor;
  const [pocket] = pocketsAt(board, tile);
  if (!pocket) return board.mission === 'airdrop' ? 12 : board.mission === 'convoy' ? 5 : 0;
  const wantsRecruit = survivorsOf(board, seat).length < MOST_SURVIVORS;
  const forGoal = board.mission === 'lesson' && !isHalfDone(board) ? 10 : 0;
  return (
    sum(pocket.chits, (chit) => worthOf(board, seat, chit)) * 1.4 +
    forGoal +
    (wantsRecruit ? (board.mode === 'versus' ? RECRUIT : 1) : 0)
  );
}

/** The first part of a co-operative goal has been met. */
function isHalfDone(board: Board): boolean {
  const [first] = goalOf(board);
  return first !== undefined && first.has >= first.wanted;
}

/** Convoy: the two Survivors of one player who are nearest to a vehicle, once it is time to go. */
export function crewOf(board: Board): { crew: Survivor[]; tile: number } | undefined {
  if (board.mission !== 'convoy') return undefined;
  const sound = board.vehicles.filter(
    ({ tile, wrecked }) =>
      (!wrecked || isMissionTile(board.town, tile)) && zombiesAt(board, tile).length === 0,
  );
  const crates = board.cargo.filter(({ isVehicle }) => isVehicle);
  const expected = fuelHeld(board) + (sound.length === 0 ? 4 : 0);
  const hasOthers = board.survivors.length > RIDERS_AT_THE_EXIT;
  if (expected < board.quota && !(roundsLeft(board) <= 6 && (hasOthers || sound.length === 0)))
    return undefined;
  const choices = (sound.length > 0 ? sound : crates).flatMap(({ tile }) =>
    board.players.map((_, seat) => ({
      tile,
      crew: survivorsOf(board, seat)
        .sort(
          (one, other) => walkBetween(board, one.tile, tile) - walkBetween(board, other.tile, tile),
        )
        .slice(0, RIDERS_AT_THE_EXIT),
    })),
  );
  const isFree = ({ crew, tile }: (typeof choices)[number]): boolean =>
    crew.length === RIDERS_AT_THE_EXIT &&
    (!vehicleAt(board, tile) ||
      survivorsAt(board, tile).every(({ seat }) => seat === crew[0]?.seat));
  return lowest(choices.filter(isFree), ({ crew, tile }) =>
    sum(crew, (one) => walkBetween(board, one.tile, tile)),
  );
}

function urgentAim(board: Board, survivor: Survivor): Aim | undefined {
  const { marked } = board.town;
  const convoy = crewOf(board);
  if (convoy?.crew.includes(survivor)) {
    const { tile, crew } = convoy;
    const deed = vehicleAt(board, tile)
      ? 'board'
      : crew.every((one) => one.tile === tile)
        ? 'scrounge'
        : 'wait';
    return { tile, worth: URGENT, deed };
  }
  if (marked === undefined) return undefined;
  const isCalled = board.mode === 'cooperative' && board.voices.some(({ call }) => call === 'goal');
  return isHalfDone(board) || isCalled
    ? { tile: marked, worth: URGENT, deed: 'shelter' }
    : undefined;
}

/** Whether there is time to do something there, and in Mission 1 to reach the Cathedral afterwards. */
function fitsIn(board: Board, survivor: Survivor, tile: number): boolean {
  const { marked } = board.town;
  const [there, late] = [walkBetween(board, survivor.tile, tile), POINTS - survivor.points];
  const back =
    marked === undefined || board.mode === 'cooperative' || tile === marked
      ? 0
      : roundsFor(walkBetween(board, tile, marked) + 1);
  return roundsFor(there + late) + 1 + back <= roundsLeft(board);
}

/** Where this Survivor could be of use. What a friend is nearer to is mostly left to that friend. */
export function aimsOf(board: Board, survivor: Survivor): Aim[] {
  const urgent = urgentAim(board, survivor);
  if (urgent) return [urgent];
  const { town, pockets, cargo } = board;
  const workWorth = board.mission === 'turf' ? 3 + roundsLeft(board) : 20;
  const sites = distinct([
    ...pockets.filter(({ chits }) => chits.length > 0).map(({ building }) => building),
    ...cargo.map(({ tile }) => tile),
  ]);
  const aims: Aim[] = [
    ...sites
      .filter((tile) => !vehicleAt(board, tile))
      .map((tile): Aim => ({ tile, worth: lootWorth(board, survivor, tile), deed: 'scrounge' })),
    ...tilesWhere(town, isMissionTile)
      .filter((tile) => canWork(board, survivor.seat, tile))
      .map((tile): Aim => ({ tile, worth: workWorth, deed: 'work' })),
  ];
  // Each other Survivor is taken to be after the one aim that is best for it.
  const claimed = board.survivors.flatMap((other) => {
    const best =
      other.id === survivor.id ? undefined : lowest(aims, (aim) => -pullOf(board, aim, other.tile));
    if (!best) return [];
    const lead =
      walkBetween(board, survivor.tile, best.tile) - walkBetween(board, other.tile, best.tile);
    const isRival = areRivals(board, other.seat, survivor.seat);
    return lead > 0 ||
      (lead === 0 && other.done && !isRival && ![best.tile, survivor.tile].includes(other.tile))
      ? best.tile
      : [];
  });
  const left = aims
    .filter(({ tile }) => fitsIn(board, survivor, tile))
    .map((aim) => (claimed.includes(aim.tile) ? { ...aim, worth: aim.worth / 4 } : aim));
  if (town.marked === undefined) return left;
  const isLate = board.mode === 'versus' && left.every(({ worth }) => worth < 2);
  return [...left, { tile: town.marked, worth: isLate ? URGENT / 2 : 1, deed: 'shelter' }];
}

/** What it is worth to be on a tile, for the sake of an aim. Each round of walking costs something too. */
export function pullOf(board: Board, { tile, worth, deed }: Aim, from: number): number {
  const steps = Math.max(0, walkBetween(board, from, tile) - Number(deed === 'board'));
  return worth * FADE ** steps * 0.8 ** roundsFor(steps);
}
