import { allLowest, required } from '#shared/lists.ts';
import type { Board, Card, Prompt } from './board.ts';
import { oddsOf } from './combat/attack-chart.ts';
import { isWeapon } from './content/cards.ts';
import { WEAPONS } from './content/weapons.ts';
import { cardOf, isFree, weaponsOf } from './figures.ts';
import type { Square } from './map/grid.ts';
import { CAR_DOORS, SQUARES } from './map/house.ts';
import { walkBetween } from './map/walks.ts';

/** A rough rank among weapons: the chance to kill, and something for reach. */
export function weaponWorth({ face, empty }: Pick<Card, 'face' | 'empty'>): number {
  if (!isWeapon(face)) return 0;
  if (empty) return face === 'shotgun' ? oddsOf('baseballBat').kill : 0.01;
  const { range = 1, area, singleUse, fumble } = WEAPONS[face];
  const { kill, shove } = oddsOf(face);
  const lasting = singleUse ? 0.3 : fumble ? 0.75 : 1;
  return (kill + shove / 5) * (1 + range / 25) * (area ? 1.2 : 1) * lasting;
}

/** ZP-45: the free squares nearest to the car. */
export function squaresByCar(board: Board): Square[] {
  return allLowest(
    SQUARES.filter((square) => isFree(board, square)),
    (square) => Math.min(...CAR_DOORS.map((door) => walkBetween(board, square, door))),
  );
}

/** The suggested one comes first. A discard is answered with a card's id. */
export function answersTo(board: Board, { kind, human }: Prompt): string[] {
  const holder = () => required(board.humans[human], 'human');
  switch (kind) {
    case 'discard':
      return weaponsOf(holder())
        .sort((one, other) => weaponWorth(one) - weaponWorth(other))
        .map(({ id }) => id);
    case 'trade':
      return ['accept', 'decline'];
    case 'bitten':
      return cardOf(holder(), 'medPak') ? ['medPak', 'endure'] : ['endure'];
    case 'goOver':
      return ['playOn', 'watch'];
    case 'carSquare':
      return squaresByCar(board);
  }
}
