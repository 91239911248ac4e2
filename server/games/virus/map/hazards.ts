import type { Hero } from '#shared/games/virus/board.ts';
import { hitPointsLeft, plainAttack } from '#shared/games/virus/combat/combat.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { killedByBlast, trapHarm } from '#shared/games/virus/map/hazards.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { fromLead, groupIn, hasPower, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { sum } from '#shared/lists.ts';
import { revealBoss } from '../creatures/bosses.ts';
import { killCreature } from '../creatures/creatures.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { damage, wound } from '../heroes/wounds.ts';

/** Deals points round the heroes one at a time while any lives, and says how many are left. */
function blastHeroes(play: Play, cell: Cell, points: number): number {
  const queue = fromLead(play.board).filter(
    (hero) => hero.status === 'inside' && hero.cell === cell,
  );
  let left = points;
  for (let hero = queue.shift(); hero && left > 0; hero = queue.shift()) {
    left -= 1;
    damage(play, hero, plainAttack(1), { cause: 'blast', faceUp: true });
    if (hero.status === 'inside') queue.push(hero);
  }
  return left;
}

/** V-23: sets off the armed explosives of a room that has been entered. */
export function detonate(play: Play, cell: Cell): void {
  const room = roomAt(play.board, cell);
  const points = room.armed;
  if (points === 0) return;
  room.armed = 0;
  play.board.shop.explosive += points;
  play.tell({ type: 'blast', cell, damage: points });

  const left = blastHeroes(play, cell, points);
  const group = groupIn(play.board, cell);
  const ordinary = group.filter(({ boss }) => !boss);
  const absorbed = sum(killedByBlast(ordinary, left), hitPointsLeft);
  // V-50: damage that reaches the Bosses turns their cards up, which decides who is weakest.
  if (left > absorbed) for (const creature of group) revealBoss(play, creature);
  const killed = killedByBlast(group, left);
  const hurt = group.filter((one) => !killed.includes(one) && !hasPower(one, 'blastproof'));
  play.rules.onSpareDamage(play, hurt, left - sum(killed, hitPointsLeft));
  for (const { id } of killed) killCreature(play, id);
}

/** V-65: what a trap does to a hero who enters it, or is there when the clock starts. */
export function springTrap(play: Play, hero: Hero): void {
  if (hero.status !== 'inside') return;
  const { trap } = roomAt(play.board, hero.cell);
  const harm = trapHarm(play.board, hero);
  if (trap === 'laser') damage(play, hero, plainAttack(harm), { cause: 'laser', faceUp: true });
  if (trap === 'gas') wound(play, hero, harm, { cause: 'gas', faceUp: false });
}

function fireLasers(play: Play, cell: Cell): void {
  const harm = trapHarm(play.board);
  if (harm === 0) return;
  for (const creature of groupIn(play.board, cell)) {
    revealBoss(play, creature);
    if (hitPointsLeft(creature) <= harm) killCreature(play, creature.id);
    else play.rules.onSpareDamage(play, [creature], harm);
  }
}

/** V-23, V-65: what befalls those who stand in a dangerous room when the clock starts. */
export function hazardsAtClockStart(play: Play): void {
  const board = boardSnapshot(play);
  for (const [cell, room] of Object.entries(board.rooms)) {
    if (room.armed === 0 && !room.trap) continue;
    if (heroesIn(board, cell).length + groupIn(board, cell).length === 0) continue;
    detonate(play, cell);
    for (const hero of heroesIn(play.board, cell)) springTrap(play, hero);
    if (room.trap === 'laser') fireLasers(play, cell);
  }
}
