import { sentences } from '#client/kit/grammar.ts';
import {
  DIE_FACES,
  type Effect,
  effectOf,
  resultOf,
} from '#shared/games/zombie-plague/combat/attack-chart.ts';
import { WEAPONS, type WeaponName } from '#shared/games/zombie-plague/content/weapons.ts';

const FUMBLES = {
  turn: 'A 1 ends the turn.',
  empty: 'A 1 empties it.',
  breaks: 'A 1 breaks it.',
  infection: 'On a 1, roll for infection.',
};

const AREAS = {
  firstRow: '3 wide: hits the nearest row.',
  allRows: '3 wide: hits every row.',
};

/** The faces with an effect always run on from each other. */
function facesFor(weapon: WeaponName, effect: Effect): string | undefined {
  const faces = DIE_FACES.filter(
    (face) => effectOf(resultOf([face], weapon), weapon, false) === effect,
  );
  return faces.length > 1 ? `${faces[0]}–${faces.at(-1)}` : faces[0]?.toString();
}

export function weaponText(weapon: WeaponName): string {
  const { range, area, fumble = 'turn', singleUse, leavesFlare } = WEAPONS[weapon];
  const [kills, shoves] = [facesFor(weapon, 'kill'), facesFor(weapon, 'shove')];
  return sentences([
    range !== undefined && `Range ${range}.`,
    area && AREAS[area],
    shoves ? `Kills on ${kills}, shoves on ${shoves}.` : `Kills on ${kills}.`,
    facesFor(weapon, 'fumble') ? FUMBLES[fumble] : 'Never fumbles.',
    weapon === 'shotgun' && 'Once empty, it is a bat.',
    singleUse && 'One use.',
    leavesFlare && 'A flare burns where its victim fell.',
  ]);
}
