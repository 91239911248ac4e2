import type { Hero } from '#shared/games/virus/board.ts';
import { foesOf, isInCombat, priceOfFlight } from '#shared/games/virus/combat/combat.ts';
import type { CommandOf, Movement } from '#shared/games/virus/commands.ts';
import { breachesFor, cubeCost } from '#shared/games/virus/heroes/action-cost.ts';
import { playableCards } from '#shared/games/virus/map/fit.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { required } from '#shared/lists.ts';
import { leaveCubes } from '../economy/stock.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { layCard } from '../map/building.ts';
import { detonate, springTrap } from '../map/hazards.ts';
import { breachWall } from '../map/tokens.ts';
import { takeOut, vacateRoom } from './heroes.ts';
import { damage, wound } from './wounds.ts';

/** V-42 */
function flee(play: Play, hero: Hero): void {
  const board = boardSnapshot(play);
  const foes = foesOf(board, hero);
  const { attack, wounds } = priceOfFlight(board, foes, hero);
  const by = foes.filter(({ id }) => !hero.dodged.includes(id));
  play.tell({ type: 'fled', seat: hero.seat, from: hero.cell });
  damage(play, hero, attack, { cause: 'partingAttack', faceUp: false, by });
  wound(play, hero, wounds, { cause: 'flight', faceUp: false });
}

/** V-18 */
function build(play: Play, hero: Hero, explore: CommandOf<'explore'>): void {
  const board = boardSnapshot(play);
  const builder = heroAt(board, hero.seat);
  const card = playableCards(builder).find(({ id }) => id === explore.card);
  const breaches = breachesFor(board, builder, explore) ?? [];
  layCard(play, hero, required(card, 'card'), explore.to, explore.turns);
  for (const side of breaches) breachWall(play, hero, explore.to, side);
}

/** V-17, V-18, V-26. A hero who dies in flight falls in the room they were leaving. */
export function moveHero(play: Play, hero: Hero, movement: Movement): void {
  const board = boardSnapshot(play);
  const cubes = cubeCost(board, heroAt(board, hero.seat), movement);
  if (isInCombat(board, hero)) flee(play, hero);
  if (hero.status !== 'inside') return;

  if (movement.type === 'leave') {
    leaveCubes(play, hero, hero.cell, cubes);
    takeOut(play, hero, 'left');
    return;
  }
  const explored = movement.type === 'explore';
  play.tell({ type: 'moved', seat: hero.seat, from: hero.cell, to: movement.to, explored });
  if (explored) build(play, hero, movement);
  vacateRoom(play, hero);
  hero.cell = movement.to;
  leaveCubes(play, hero, hero.cell, cubes);
  detonate(play, hero.cell);
  springTrap(play, hero);
}
