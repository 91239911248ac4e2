import type { Activation, Survivor, Vehicle } from '#shared/games/necro-virus/board.ts';
import { MECHANIC_BONUS } from '#shared/games/necro-virus/content/survivors.ts';
import {
  areRivals,
  figureNamed,
  figuresAt,
  playerAt,
  survivorNamed,
  survivorsAt,
  vehicleAt,
  zombiesAt,
} from '#shared/games/necro-virus/figures.ts';
import { landingsAround, nearestTo, openTiles } from '#shared/games/necro-virus/map/placing.ts';
import { isObstructed } from '#shared/games/necro-virus/map/town.ts';
import { COSTS, DRIVE_TILES, IN_THE_AIR } from '#shared/games/necro-virus/vocabulary.ts';
import { count, lowest, required } from '#shared/lists.ts';
import { ask } from '../engine/asking.ts';
import { kill, shift } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { next, roll, view } from '../engine/play.ts';
import type { Step, StepOf } from '../state.ts';

export function setOff(
  play: Play,
  survivor: Survivor,
  activation: Activation,
  path: number[],
): void {
  const vehicle = required(vehicleAt(play.board, survivor.tile), 'vehicle');
  if (activation.driving === 0) {
    survivor.points -= COSTS.drive;
    playerAt(play.board, survivor.seat).depot.fuel -= vehicle.card.fuel;
    vehicle.driven = true;
    Object.assign(activation, { driving: DRIVE_TILES, role: 'driver' });
  }
  next(play, { do: 'drive', survivor: survivor.id, path });
}

/** NV-46 */
function jolt(play: Play, driver: Survivor, activation: Activation, vehicle: Vehicle): void {
  const [die, { depot }, { breaksOn, burnsOn, name }] = [
    roll(play),
    playerAt(play.board, driver.seat),
    vehicle.card,
  ];
  const total = die + (driver.card.skill === 'mechanic' ? MECHANIC_BONUS : 0);
  const result =
    total <= breaksOn ? 'breakdown' : total > burnsOn ? 'fine' : depot.fuel > 0 ? 'burn' : 'stall';
  if (result === 'burn') depot.fuel -= 1;
  if (result === 'breakdown') vehicle.wrecked = true;
  if (result === 'breakdown' || result === 'stall') activation.driving = 0;
  play.tell({ type: 'jolted', vehicle: name, tile: vehicle.tile, roll: die, result });
}

/** One tile of a Drive. After any roll it waits for the driver (NV-45, NV-47). */
export function drive(play: Play, id: string, [tile, ...path]: number[]): void {
  const { board, tell } = play;
  const [driver, { activation }] = [survivorNamed(board, id), board];
  if (!driver || !activation || tile === undefined) return;
  const { seat, tile: from } = driver;
  const [vehicle, struck] = [required(vehicleAt(board, from), 'vehicle'), figuresAt(board, tile)];
  for (const figure of struck) figure.tile = IN_THE_AIR;
  for (const moving of [vehicle, ...survivorsAt(board, from)]) moving.tile = tile;
  activation.driving -= 1;
  tell({ type: 'drove', vehicle: vehicle.card.name, from, to: tile });
  if (isObstructed(board.town, tile)) jolt(play, driver, activation, vehicle);
  else if (struck.length === 0) next(play, { do: 'drive', survivor: id, path });

  const thrown = struck
    .map((figure) => figure.id)
    .filter((figure) => {
      const die = roll(play);
      const killed = die <= vehicle.card.killsOn;
      tell({ type: 'rammed', figure, tile, roll: die, killed });
      if (killed) kill(play, required(figureNamed(board, figure), 'figure'), seat, tile);
      return !killed;
    });
  next(
    play,
    ...thrown.map((figure): Step => ({ do: 'throw', seat, figure, tile, isRammed: true })),
  );
}

/** Lands a figure that was rammed, or that stood where a vehicle was found (NV-47, NV-51). */
export function land(play: Play, { seat, figure: id, tile, isRammed }: StepOf<'throw'>): void {
  const [board, figure] = [view(play), figureNamed(play.board, id)];
  if (!figure) return;
  const tiles = landingsAround(board, tile, figure);
  const friendsNear = (one: number): number =>
    count(board.survivors, (friend) => !areRivals(board, friend.seat, seat) && friend.tile === one);
  const suggested = lowest(tiles, (one) => friendsNear(one) * 2 + zombiesAt(board, one).length);
  const answer =
    tiles.length > 1
      ? ask(play, { kind: 'throw', seat, tiles, tile, about: id, suggestion: { tile: suggested } })
      : { tile: suggested };
  if (!answer) return;
  const to = answer.tile ?? (isRammed ? undefined : nearestTo(board, tile, openTiles(board)));
  if (to === undefined) kill(play, figure, seat, tile);
  else {
    shift(play, figure, to, tile);
    figure.prone ||= isRammed;
  }
}
