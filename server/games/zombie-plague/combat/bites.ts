import type { Human, Zombie } from '#shared/games/zombie-plague/board.ts';
import { type ItemName, PRINTED } from '#shared/games/zombie-plague/content/cards.ts';
import { victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { OPPOSITE } from '#shared/games/zombie-plague/map/grid.ts';
import { BITE_ROLL } from '#shared/games/zombie-plague/numbers.ts';
import { required } from '#shared/lists.ts';
import { benefit, held, spend } from '../cards/cards.ts';
import { ask, boardSnapshot, humanNamed, type Play, roll } from '../engine/play.ts';
import { rollInfection, turnHuman, wound } from '../humans/fates.ts';
import { shove } from './shoves.ts';

function armourAgainst(
  play: Play,
  human: Human,
  zombie: Zombie,
  rolled: number,
): ItemName | undefined {
  const isFaced = human.facing === OPPOSITE[zombie.facing];
  if (isFaced && held(play, human, 'riotShield')) return 'riotShield';
  const isGlancing = rolled < PRINTED.chainmailRoll;
  return isGlancing && held(play, human, 'chainmailSuit') ? 'chainmailSuit' : undefined;
}

/** ZP-40 */
export function bite(play: Play, zombie: Zombie): void {
  const human = humanNamed(play, required(victimOf(boardSnapshot(play), zombie), 'victim').id);
  const { id, seat, square } = human;
  zombie.points -= 1;
  delete zombie.lastStep;
  const rolled = roll(play);
  const armour = rolled >= BITE_ROLL ? armourAgainst(play, human, zombie, rolled) : undefined;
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
  if (!rollInfection(play, human, 'bite')) {
    if (!spend(play, human, 'leatherJacket')) wound(play, human, 'bite');
  } else if (spend(play, human, 'firstAidKit')) human.infected = true;
  else turnHuman(play, human, 'bite');
}
