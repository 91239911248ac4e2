import type { Duel } from '#shared/games/virus/board.ts';
import { attackIn } from '#shared/games/virus/combat/combat.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { heroesDueWounds } from '../heroes/bleeding.ts';
import { damage } from '../heroes/wounds.ts';

/** What the attacker has declared against the target this turn. */
export function duelBetween(play: Play, attacker: number, target: number): Duel {
  const known = play.board.duels.find((one) => one.attacker === attacker && one.target === target);
  if (known) return known;
  const duel = { attacker, target, damage: 0, shotDamage: 0, dodges: 0, engaged: false };
  play.board.duels.push(duel);
  return duel;
}

/** V-46. Both blows land together, so the attackers' wounds are read before any is dealt. */
export function settleDuels(play: Play): void {
  const board = boardSnapshot(play);
  if (board.duels.length === 0) return;
  play.board.duels = [];
  for (const duel of board.duels) {
    const { attacker, target } = duel;
    const victim = heroesDueWounds(play.board).find(({ seat }) => seat === target);
    if (!victim) continue;
    const faceUp = heroAt(board, attacker).wounds.every((taken) => taken.faceUp);
    damage(play, victim, attackIn(board, duel), { cause: 'hero', faceUp });
  }
}
