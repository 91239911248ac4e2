import type { Card, Figure, Human } from '#shared/games/zombie-plague/board.ts';
import { aimOf } from '#shared/games/zombie-plague/combat/aim.ts';
import { effectOf, resultOf } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import type { AttackMode } from '#shared/games/zombie-plague/commands.ts';
import { isWeapon } from '#shared/games/zombie-plague/content/cards.ts';
import { WEAPONS, type Weapon } from '#shared/games/zombie-plague/content/weapons.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { range, required } from '#shared/lists.ts';
import { discard, faceOf, reveal } from '../cards/cards.ts';
import { lightFlare } from '../cards/items.ts';
import { boardSnapshot, humanNamed, type Play, roll, zombieNamed } from '../engine/play.ts';
import { killHuman, killZombie, riskTurning } from '../humans/fates.ts';
import { shove } from './shoves.ts';

/** ZP-27, ZP-28 and ZP-35. */
function fumble(play: Play, human: Human, weapon: Weapon, card: Card | undefined): void {
  if (!card || !weapon.fumble) human.points = 0;
  else if (weapon.fumble === 'infection') riskTurning(play, human, 'chainsaw');
  else if (weapon.fumble === 'breaks') discard(play, human, card);
  else {
    card.empty = true;
    play.tell({ type: 'gunEmptied', human: human.id });
  }
}

function kill(play: Play, target: Figure, killer: Human): void {
  const { epilogue, rising } = play.board;
  if (isHuman(target)) killHuman(play, humanNamed(play, target.id), Boolean(epilogue) && rising);
  else killZombie(play, zombieNamed(play, target.id), killer);
}

/** ZP-25 to ZP-35. One roll serves for every target. */
export function attack(play: Play, human: Human, mode: AttackMode): void {
  const board = boardSnapshot(play);
  const { weapon, targets } = aimOf(board, required(board.humans[human.id], 'attacker'), mode);
  const card = weapon && human.cards.find((one) => isWeapon(faceOf(play, one)));
  if (card) reveal(play, card);
  const printed = weapon ? WEAPONS[weapon] : {};
  const dice = range(weapon ? 1 : 2).map(() => roll(play));
  const result = resultOf(dice, weapon);
  play.tell({
    type: 'attacked',
    human: human.id,
    from: human.square,
    weapon,
    targets: targets.map(({ square }) => square),
    onHumans: targets.every(isHuman) || undefined,
    dice,
    result,
  });

  if (result === 'fumble') fumble(play, human, printed, card);
  // The farthest first, so that nobody is shoved against someone who is about to move or fall.
  for (const target of targets.toReversed()) {
    const effect = effectOf(result, weapon, isHuman(target));
    if (effect === 'shove') shove(play, target, human.facing);
    if (effect !== 'kill') continue;
    kill(play, target, human);
    if (printed.leavesFlare) lightFlare(play, target.square);
  }
  if (card && printed.singleUse) discard(play, human, card);
}
