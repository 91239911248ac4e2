import type { Human, Zombie } from '#shared/games/zombie-plague/board.ts';
import type { Holds } from '#shared/games/zombie-plague/combat/bites.ts';
import { armourAgainst, resultOfBite } from '#shared/games/zombie-plague/combat/bites.ts';
import { victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { BITE_ROLL } from '#shared/games/zombie-plague/numbers.ts';
import { required } from '#shared/lists.ts';
import { benefit, held, spend } from '../cards/cards.ts';
import { ask, boardSnapshot, humanNamed, type Play, roll } from '../engine/play.ts';
import { rollInfection, turnHuman, wound } from '../humans/fates.ts';
import { shove } from './shoves.ts';

function holdsOf(play: Play, human: Human): Holds {
  return (face) => held(play, human, face) !== undefined;
}

/** ZP-40 */
export function bite(play: Play, zombie: Zombie): void {
  const human = humanNamed(play, required(victimOf(boardSnapshot(play), zombie), 'victim').id);
  const { id, seat, square } = human;
  zombie.points -= 1;
  delete zombie.lastStep;
  const rolled = roll(play);
  const armour =
    rolled >= BITE_ROLL ? armourAgainst(human, zombie, rolled, holdsOf(play, human)) : undefined;
  const hit = rolled >= BITE_ROLL && !armour;
  play.tell({ type: 'bit', zombie: zombie.id, human: id, square, roll: rolled, hit });
  if (armour) benefit(play, human, armour);
  if (!hit) return;
  // If only the holders of a Med Pak were asked, the zombie player would learn who they are.
  const mayHaveMedPak = held(play, human, 'medPak') || human.cards.some(({ secret }) => secret);
  if (mayHaveMedPak) ask(play, { kind: 'bitten', seat, human: id, other: zombie.id });
  else endureBite(play, human, zombie);
}

/** ZP-40 and ZP-58. */
export function endureBite(play: Play, human: Human, zombie: Zombie): void {
  shove(play, human, zombie.facing);
  const result = resultOfBite(human, rollInfection(play, human, 'bite'), holdsOf(play, human));
  if (result === 'infection') turnHuman(play, human, 'bite');
  else if (result === 'wound' || result === 'lastWound') wound(play, human, 'bite');
  else spend(play, human, result);
  if (result === 'firstAidKit') human.infected = true;
}
