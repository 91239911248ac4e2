import type { Activation, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Attack } from '#shared/games/necro-virus/combat/attacks.ts';
import {
  biteOn,
  costOfAttack,
  resultOf,
  shotOf,
} from '#shared/games/necro-virus/combat/attacks.ts';
import { figureNamed, playerAt, vehicleAt, zombiesAt } from '#shared/games/necro-virus/figures.ts';
import { COSTS, DIE } from '#shared/games/necro-virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import { kill, lose } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { roll, view } from '../engine/play.ts';
import { expose } from '../survivors/activation.ts';

/** A vehicle is its riders' once no zombie is left in it (NV-43). */
export function takeOver({ board }: Play, { tile, seat }: Survivor): void {
  const vehicle = vehicleAt(board, tile);
  if (vehicle && zombiesAt(board, tile).length === 0) vehicle.holder = seat;
}

/** NV-34 to NV-40 */
export function attack(
  play: Play,
  survivor: Survivor,
  activation: Activation,
  command: Attack,
): void {
  const { board, tell } = play;
  const { id, seat, tile } = survivor;
  const shot = shotOf(view(play), survivor, command);
  const { weapon, target } = shot;
  const vehicle = command.mounted ? vehicleAt(board, tile) : undefined;
  survivor.points -= costOfAttack(command);
  playerAt(board, seat).depot[vehicle ? 'munitions' : 'ammo'] -= weapon.cost;
  vehicle?.fired.push(command.weapon);
  activation.attacks -= 1;
  activation.role = vehicle ? 'gunner' : 'fighter';

  const die = shot.blocker === undefined ? roll(play) : undefined;
  const result = die ? resultOf(survivor, shot, die) : 'blocked';
  tell({
    type: 'attacked',
    survivor: id,
    weapon: weapon.name,
    target: target.id,
    from: tile,
    tile: target.tile,
    roll: die,
    result,
    noisy: weapon.noisy,
  });
  const hit = required(figureNamed(board, target.id), 'target');
  if (result === 'jam') (vehicle ?? survivor).jammed.push(command.weapon);
  if (result === 'prone') hit.prone = true;
  if (weapon.noisy) expose(play, survivor, activation);
  if (die === DIE) {
    survivor.points += COSTS.attack;
    activation.attacks += 1;
  }
  if (result === 'kill') kill(play, hit, seat);
  takeOver(play, survivor);
}

/** NV-57 */
export function bite(play: Play, zombie: string, survivor: Survivor): void {
  const die = roll(play);
  const result = biteOn(survivor, die);
  play.tell({ type: 'bit', zombie, survivor: survivor.id, tile: survivor.tile, roll: die, result });
  if (result === 'turned') lose(play, survivor, 'turned');
  else if (result !== 'miss') survivor[result] = true;
}
