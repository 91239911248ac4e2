import { distinct, lowest } from '#shared/lists.ts';
import type { Activation, Board, Survivor, Vehicle, Zombie } from '../board.ts';
import type { Attack } from '../combat/attacks.ts';
import { attacksOn, oddsOf, shotOf, whyCannotAttack } from '../combat/attacks.ts';
import type { Command } from '../commands.ts';
import type { Figure } from '../figures.ts';
import { areRivals, isSurvivor, survivorsAt } from '../figures.ts';
import { whyIllegal } from '../legality.ts';
import { distance, isMissionTile, stepsFrom, tilesWhere } from '../map/town.ts';
import { stepsOnFoot } from '../map/walks.ts';
import { activationOf, hasLoot } from '../survivors/activation.ts';
import { chanceDetected } from '../survivors/detection.ts';
import { afterRoute, moveAlong, routesFor } from '../survivors/routes.ts';
import { companionsAt, pursuersAt } from '../survivors/steps.ts';
import { drivesFor } from '../vehicles/driving.ts';
import { COSTS, DIE, POINTS, SENSING_RANGE } from '../vocabulary.ts';
import type { Aim } from './aims.ts';
import { aimsOf, crewOf, pullOf } from './aims.ts';
import { dangerTo, harmOf, threatOf } from './danger.ts';
import { worthOf } from './wants.ts';

/** A first command, and what the activation that it begins is worth in points. */
export interface Choice {
  command: Command;
  worth: number;
}

/** What it is worth to do an aim's deed now, over being there for the next round. */
const AT_ONCE = 1.45;
const ATTACKS_IF_NOTICED = 3;

function killWorth(board: Board, target: Figure): number {
  if (isSurvivor(target)) return board.mode === 'teams' ? 3 : 0;
  return board.mode === 'versus' ? 2 : 0.3;
}

/** A Survivor at the end of its steps, and its prospects there. */
class Stand {
  private readonly danger: number;

  constructor(
    private readonly board: Board,
    private readonly survivor: Survivor,
    private readonly activation: Activation,
  ) {
    this.danger = dangerTo(board, survivor);
  }

  resting(): number {
    return -chanceDetected(this.board, this.survivor, this.activation) * this.danger;
  }

  private attacking(attack: Attack): number {
    const { board, survivor, activation } = this;
    const shot = shotOf(board, survivor, attack);
    const [{ weapon, target }, odds] = [shot, oddsOf(survivor, shot)];
    const threat = isSurvivor(target) ? 0 : threatOf(board, survivor, target);
    const detected = weapon.noisy ? 1 : chanceDetected(board, survivor, activation);
    const relief = odds.kill * threat + (target.prone ? 0 : odds.prone * threat * 0.7);
    const isCalledFor = survivorsAt(board, target.tile).some(
      ({ seat }) => board.voices[seat]?.call === 'help' && !areRivals(board, seat, survivor.seat),
    );
    const price =
      weapon.cost * worthOf(board, survivor.seat, attack.mounted ? 'munitions' : 'ammo');
    return (
      odds.kill * (killWorth(board, target) + (isCalledFor ? 4 : 0)) -
      price -
      detected * (this.danger - relief) -
      0.05
    );
  }

  bestAttack(): Choice | undefined {
    const { board, survivor, activation } = this;
    if (activation.attacks === 0 || survivor.points < COSTS.attack) return undefined;
    const isNear = ({ tile }: Figure): boolean =>
      distance(board.town, tile, survivor.tile) <= SENSING_RANGE;
    const targets = [
      ...board.zombies,
      ...board.survivors.filter((one) => killWorth(board, one) > 0),
    ].filter(isNear);
    const attacks = targets
      .flatMap(({ id }) => attacksOn(board, survivor, id))
      .flatMap((attack) =>
        survivor.points >= POINTS ? [attack, { ...attack, aim: true }] : attack,
      )
      .filter((attack) => !whyCannotAttack(board, survivor, activation, attack));
    return bestOf(attacks.map((command) => ({ command, worth: this.attacking(command) })));
  }
}

export function bestOf(choices: readonly Choice[]): Choice | undefined {
  return lowest(choices, ({ worth }) => -worth);
}

/** Those who have finished lose nothing by staying behind. */
export function freeDistractors(board: Board, survivor: Survivor): string[] {
  if (pursuersAt(board, survivor, survivor.tile).length === 0) return [];
  return companionsAt(board, survivor, survivor.tile)
    .filter(({ done }) => done)
    .slice(0, 1)
    .map(({ id }) => id);
}

function deedsOf(board: Board, survivor: Survivor, aims: readonly Aim[], here: number): Choice[] {
  const { id, tile, seat } = survivor;
  const exposed = -dangerTo(board, survivor);
  const resting = new Stand(board, survivor, activationOf(board, survivor)).resting();
  const deeds = aims.flatMap(({ deed, tile: at, worth }): Choice[] => {
    if (deed === 'board')
      return [{ command: { type: 'board', survivor: id, tile: at }, worth: worth * AT_ONCE }];
    if (at !== tile || (deed !== 'work' && deed !== 'scrounge')) return [];
    return [
      {
        command: { type: deed, survivor: id },
        worth: worth * AT_ONCE + (deed === 'work' ? exposed : resting),
      },
    ];
  });
  const repairs = survivor.jammed.map(
    (weapon): Choice => ({
      command: { type: 'repair', survivor: id, weapon },
      worth: here + resting + 0.5,
    }),
  );
  const standing: Choice = { command: { type: 'stand', survivor: id }, worth: here + resting + 3 };
  return [...deeds, ...repairs, standing].filter(
    ({ command }) => !whyIllegal(board, seat, command),
  );
}

type Pull = (tile: number) => number;

function pullsOf(board: Board, aims: readonly Aim[]): Pull {
  const known = new Map<number, number>();
  return (tile) => {
    const pull = known.get(tile) ?? Math.max(0, ...aims.map((aim) => pullOf(board, aim, tile)));
    known.set(tile, pull);
    return pull;
  };
}

/** Every route, with the best attack or none at its end. */
function walksOf(board: Board, survivor: Survivor, pullAt: Pull): Choice[] {
  const distractors = freeDistractors(board, survivor);
  const spared = distractors.length > 0 ? pursuersAt(board, survivor, survivor.tile).length : 0;
  return [...routesFor(board, survivor).values()].flat().map((route): Choice => {
    const stand = new Stand(board, ...afterRoute(board, survivor, route));
    const [resting, attack] = [stand.resting(), stand.bestAttack()];
    const last =
      attack && attack.worth > resting
        ? attack
        : { command: { type: 'rest', survivor: survivor.id } as const, worth: resting };
    if (route.path.length === 0) return { ...last, worth: last.worth + pullAt(route.tile) };
    const risk =
      (route.attacks - spared + route.noticed * ATTACKS_IF_NOTICED) * harmOf(board, survivor);
    return {
      command: moveAlong(survivor, route, distractors),
      worth: last.worth + pullAt(route.tile) - risk - route.cost * 0.02,
    };
  });
}

/** An attack on a zombie that is in the way, with the best walk that could follow a hit or a miss. */
function breakoutsOf(board: Board, survivor: Survivor, pullAt: Pull): Choice[] {
  const isInTheWay = ({ tile, prone }: Zombie): boolean =>
    !prone && distance(board.town, tile, survivor.tile) <= Number(survivor.detected);
  const activation = activationOf(board, survivor);
  const attacks = distinct(board.zombies.filter(isInTheWay), ({ tile }) => tile)
    .slice(0, 2)
    .flatMap(({ id }) => attacksOn(board, survivor, id))
    .filter(
      (attack) =>
        survivor.points > COSTS.attack && !whyCannotAttack(board, survivor, activation, attack),
    );
  return attacks.map((command) => {
    const shot = shotOf(board, survivor, command);
    const [{ weapon, target }, { kill, prone }] = [shot, oddsOf(survivor, shot)];
    const after = {
      ...survivor,
      points: survivor.points - COSTS.attack,
      detected: survivor.detected || weapon.noisy,
    };
    const missed = {
      ...board,
      activation: { ...activation, attacks: 0, exposed: activation.exposed || weapon.noisy },
    };
    const hit = { ...missed, zombies: board.zombies.filter(({ id }) => id !== target.id) };
    const [onHit = 0, onMiss = 0] = [hit, missed].map(
      (then) => bestOf(walksOf(then, after, pullAt))?.worth,
    );
    const price = weapon.cost * worthOf(board, survivor.seat, 'ammo');
    return {
      command,
      worth:
        (kill + prone) * onHit +
        (1 - kill - prone) * onMiss +
        kill * killWorth(board, target) -
        price,
    };
  });
}

/** Every way for a Survivor on foot to spend the rest of its activation. */
export function choicesOnFoot(board: Board, survivor: Survivor): Choice[] {
  const aims = aimsOf(board, survivor);
  const pullAt = pullsOf(board, aims);
  return [
    ...deedsOf(board, survivor, aims, pullAt(survivor.tile)),
    ...walksOf(board, survivor, pullAt),
    ...breakoutsOf(board, survivor, pullAt),
  ];
}

/** A rider drives, fires or gets out. */
export function choicesRiding(board: Board, survivor: Survivor, vehicle: Vehicle): Choice[] {
  const { id, seat } = survivor;
  const [convoy, activation] = [crewOf(board), activationOf(board, survivor)];
  const isCrew = convoy?.crew.includes(survivor) === true && convoy.tile === survivor.tile;
  const aims = isCrew ? [] : aimsOf(board, survivor);
  const pullAt = pullsOf(board, aims);
  const stand = new Stand(board, survivor, activation);
  const attack = stand.bestAttack();
  const ramWorth = (vehicle.card.killsOn / DIE) * (board.mode === 'versus' ? 2 : 0);
  const fuel = activation.driving > 0 ? 0 : vehicle.card.fuel * worthOf(board, seat, 'fuel');
  const [exit = survivor.tile] = tilesWhere(board.town, isMissionTile);
  const isAboard = isCrew && convoy.crew.every(({ tile }) => tile === survivor.tile);
  const parkedAt = (tile: number): number =>
    isCrew
      ? isAboard
        ? 10 * (tile === exit ? 2 : -distance(board.town, tile, exit))
        : 0
      : Math.max(
          0,
          ...stepsFrom(board.town, tile)
            .filter((one) => one !== tile)
            .map(pullAt),
        ) *
          0.7 -
        Number(hasLoot(board, tile)) * 9;
  const staying = parkedAt(survivor.tile);
  const drives = [...drivesFor(board, survivor, -ramWorth)].map(
    ([tile, { path, toll }]): Choice => ({
      command: { type: 'drive', survivor: id, path },
      worth: parkedAt(tile) - toll - fuel,
    }),
  );
  const exits = (isCrew ? [] : stepsOnFoot(board, survivor.tile)).map(
    (tile): Choice => ({
      command: { type: 'debark', survivor: id, tile },
      worth: pullAt(tile) - dangerTo(board, { ...survivor, tile }) - stand.resting(),
    }),
  );
  const others: Choice[] = [
    { command: { type: 'rest', survivor: id }, worth: staying },
    { command: { type: 'stand', survivor: id }, worth: staying + 3 },
    ...(attack ? [{ ...attack, worth: staying + attack.worth - stand.resting() }] : []),
  ];
  return [
    ...drives,
    ...[...others, ...exits].filter(({ command }) => !whyIllegal(board, seat, command)),
  ];
}
