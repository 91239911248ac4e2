import { range } from '#shared/lists.ts';
import type { Board, Figure, Human } from '../board.ts';
import type { AttackMode } from '../commands.ts';
import { isWeapon } from '../content/cards.ts';
import { CAR } from '../content/map.ts';
import { WEAPONS, type Weapon, type WeaponName } from '../content/weapons.ts';
import { figureAt, humanAt, isHuman, weaponsOf } from '../figures.ts';
import { LEFT_OF, type Pose, RIGHT_OF, type Square } from '../map/grid.ts';
import { linkToward, reached } from '../map/house.ts';
import type { RefusalCode } from '../refusals.ts';

export interface Aim {
  /** Whose chart is used. None if unarmed. */
  weapon?: WeaponName;
  /** The line of fire, or the area, as far as it gets. */
  squares: Square[];
  /** All who share the roll, humans too. */
  targets: Figure[];
  /** Why this attack cannot be made, whatever the points. */
  objection?: RefusalCode;
}

/** Row by row, as far as walls, barricades and humans let it go (ZP-25, ZP-32). */
function rowsOf(board: Board, { square, facing }: Pose, weapon: Weapon): Square[][] {
  const onward = (from: Square | undefined): Square | undefined =>
    from && (from === square || !humanAt(board, from)) ? reached(board, from, facing) : undefined;
  const sides = weapon.area ? [LEFT_OF[facing], RIGHT_OF[facing]] : [];
  let middle: Square | undefined = square;
  let flanks: (Square | undefined)[] = [];
  const shadowed = new Set<number>();
  return range(weapon.range ?? 1).map(() => {
    const isDoorway = middle && linkToward(middle, facing)?.opening;
    middle = onward(middle);
    const spreadsFrom = isDoorway && humanAt(board, middle) ? undefined : middle;
    flanks = sides.map((side, lane) => {
      // A blast spreads sideways from its middle, but not into a human's shadow.
      const before = flanks[lane];
      if (before && humanAt(board, before)) shadowed.add(lane);
      if (shadowed.has(lane)) return undefined;
      return onward(before) ?? (spreadsFrom && reached(board, spreadsFrom, side));
    });
    return [middle, ...flanks].filter((one) => one !== undefined);
  });
}

function chartFor(human: Human, mode: AttackMode): Pick<Aim, 'weapon' | 'objection'> {
  if (mode === 'unarmed') return {};
  const [held] = weaponsOf(human);
  if (!held || !isWeapon(held.face)) return { objection: 'noWeaponHeld' };
  if (mode === 'weapon')
    return { weapon: held.face, objection: held.empty ? 'gunEmpty' : undefined };
  const isBat = held.face === 'shotgun' && held.empty;
  return isBat ? { weapon: 'baseballBat' } : { objection: 'notABat' };
}

/** What an attack by this human, standing as it says, would reach. */
export function aimOf(board: Board, human: Human, mode: AttackMode): Aim {
  const { weapon, objection } = chartFor(human, mode);
  if (human.square === CAR) return { weapon, squares: [], targets: [], objection: 'notFromCar' };
  const { [human.id]: _self, ...others } = board.humans;
  const scene = { ...board, humans: others };
  const printed = weapon ? WEAPONS[weapon] : {};
  const rows = rowsOf(scene, human, printed);
  const figuresIn = (row: Square[]): Figure[] => row.flatMap((one) => figureAt(scene, one) ?? []);
  const firstRow = rows.findIndex((row) => figuresIn(row).some((figure) => !isHuman(figure)));
  // ZP-32, ZP-34: the nearest zombies stop it for other zombies, but not for a human behind them.
  const hit = rows.map((row, at) =>
    figuresIn(row).filter((one) => isHuman(one) || at === firstRow || printed.area === 'allRows'),
  );
  const last = hit.findLastIndex((row) => row.length > 0);
  const squares = (printed.area !== 'allRows' && last >= 0 ? rows.slice(0, last + 1) : rows).flat();
  const targets = hit.flat();
  const hasFoe = targets.some((target) => !isHuman(target) || board.epilogue?.feud);
  const noFoe = targets.length > 0 ? 'humanInTheWay' : 'noZombieInReach';
  return { weapon, squares, targets, objection: objection ?? (hasFoe ? undefined : noFoe) };
}

/** The best way that this human has to attack. */
export function usualMode(human: Human): AttackMode {
  const usable = (['weapon', 'bat'] as const).find((mode) => !chartFor(human, mode).objection);
  return usable ?? 'unarmed';
}
