import { count, range, required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { Activation, Board, Survivor, Weapon } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import type { AttackResult, BiteResult } from '../facts.ts';
import type { Figure } from '../figures.ts';
import { areRivals, figureNamed, isSurvivor, playerAt, vehicleAt, zombiesAt } from '../figures.ts';
import { blockerBetween } from '../map/sight.ts';
import { distance, isBuilding, stepsFrom } from '../map/town.ts';
import { ensure, refusal } from '../refusals.ts';
import { BITES, COSTS, DIE, PRONE_PENALTY } from '../vocabulary.ts';

export type Attack = CommandOf<'attack'>;

export interface Shot {
  weapon: Weapon;
  target: Figure;
  range: number;
  /** What is added to the roll. */
  bonus: number;
  down: number;
  kill: number;
  blocker: number | undefined;
}

export function weaponsOf(
  board: Board,
  survivor: Survivor,
  mounted: boolean | undefined,
): { weapons: Weapon[]; jammed: number[] } {
  if (!mounted) return { weapons: survivor.card.weapons, jammed: survivor.jammed };
  const vehicle = vehicleAt(board, survivor.tile);
  return { weapons: vehicle?.card.guns ?? [], jammed: vehicle?.jammed ?? [] };
}

export const costOfAttack = ({ aim }: Attack): number => COSTS.attack + (aim ? COSTS.aim : 0);

/** Of an attack whose weapon and target exist. */
export function shotOf(board: Board, survivor: Survivor, attack: Attack): Shot {
  const weapon = required(
    weaponsOf(board, survivor, attack.mounted).weapons[attack.weapon],
    'weapon',
  );
  const target = required(figureNamed(board, attack.target), 'target');
  const range = distance(board.town, survivor.tile, target.tile);
  const at = (numbers: number[]): number => numbers[Math.min(range, 3)] ?? 0;
  return {
    weapon,
    target,
    range,
    bonus: (attack.aim ? weapon.scope : 0) - (survivor.prone ? PRONE_PENALTY : 0),
    down: at(survivor.bitten ? weapon.bittenDown : weapon.down),
    kill: at(survivor.bitten ? weapon.bittenKill : weapon.kill),
    blocker: blockerBetween(board, survivor.tile, target.tile),
  };
}

/** NV-37 and NV-39 */
export function resultOf(
  { card }: Survivor,
  { range, bonus, down, kill }: Shot,
  roll: number,
): AttackResult {
  if (roll === 1 && range > 0) return card.skill === 'neverJams' ? 'miss' : 'jam';
  return roll + bonus >= kill ? 'kill' : roll + bonus >= down ? 'prone' : 'miss';
}

export function oddsOf(survivor: Survivor, shot: Shot): { kill: number; prone: number } {
  const results =
    shot.blocker === undefined ? range(DIE).map((face) => resultOf(survivor, shot, face + 1)) : [];
  const share = (result: AttackResult): number => count(results, (one) => one === result) / DIE;
  return { kill: share('kill'), prone: share('prone') };
}

export function biteOn({ bitten }: Survivor, roll: number): BiteResult {
  if (roll >= BITES.bitten) return bitten || roll >= BITES.turned ? 'turned' : 'bitten';
  return roll >= BITES.prone ? 'prone' : 'miss';
}

/** NV-43, NV-48 and NV-49 */
function whyWrongStation(
  board: Board,
  survivor: Survivor,
  { role }: Activation,
  attack: Attack,
  target: Figure,
): Refusal | undefined {
  const vehicle = vehicleAt(board, survivor.tile);
  if (!attack.mounted)
    return (
      ensure(!vehicle || target.tile === survivor.tile, 'insideOnly') ??
      ensure(role !== 'gunner', 'otherRole')
    );
  return (
    ensure(zombiesAt(board, survivor.tile).length === 0, 'infested') ??
    ensure(!vehicle?.fired.includes(attack.weapon), 'hasFired') ??
    ensure(!role, 'otherRole')
  );
}

/** NV-24, NV-34, NV-36 and NV-41 */
function whyWrongTarget(
  board: Board,
  survivor: Survivor,
  { unseen, declared }: Activation,
  target: Figure,
): Refusal | undefined {
  const [{ town }, ends] = [board, [survivor.tile, target.tile]];
  if (isSurvivor(target) && !areRivals(board, survivor.seat, target.seat))
    return refusal('notARival');
  if (target.tile !== survivor.tile && vehicleAt(board, target.tile)) return refusal('shielded');
  const isWalled =
    target.tile !== survivor.tile &&
    ends.some(
      (tile, at) => isBuilding(town, tile) && !stepsFrom(town, tile).includes(ends[1 - at] ?? tile),
    );
  return (
    ensure(!isWalled, 'throughWalls') ??
    ensure(
      vehicleAt(board, survivor.tile) || !unseen.includes(target.id) || declared === target.id,
      'undeclared',
    )
  );
}

/** The Survivor and its activation may be ones that a route would lead to. */
export function whyCannotAttack(
  board: Board,
  survivor: Survivor,
  activation: Activation,
  attack: Attack,
): Refusal | undefined {
  const [{ weapons, jammed }, target] = [
    weaponsOf(board, survivor, attack.mounted),
    figureNamed(board, attack.target),
  ];
  const weapon = weapons[attack.weapon];
  if (!weapon) return refusal('noWeapon');
  if (!target) return refusal('noTarget');
  const { ammo, munitions } = playerAt(board, survivor.seat).depot;
  return (
    ensure(activation.attacks > 0, 'noAttackLeft') ??
    ensure(!attack.aim || weapon.scope > 0, 'noScope') ??
    ensure(survivor.points >= costOfAttack(attack), 'tooFewPoints') ??
    ensure(!jammed.includes(attack.weapon), 'jammed') ??
    whyWrongTarget(board, survivor, activation, target) ??
    whyWrongStation(board, survivor, activation, attack, target) ??
    ensure(shotOf(board, survivor, attack).down > 0, 'outOfRange') ??
    (attack.mounted
      ? ensure(munitions >= weapon.cost, 'noMunitions')
      : ensure(ammo >= weapon.cost, 'noAmmo'))
  );
}

/** Each weapon that a Survivor has to hand, turned on a target with no aim. */
export function attacksOn(board: Board, survivor: Survivor, target: string): Attack[] {
  return [false, true].flatMap((mounted) =>
    weaponsOf(board, survivor, mounted).weapons.map(
      (_, weapon): Attack => ({ type: 'attack', survivor: survivor.id, weapon, mounted, target }),
    ),
  );
}
