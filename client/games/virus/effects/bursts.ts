import type { Point } from '#client/map/camera.ts';
import type { Spark } from '#client/map/flashes.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { worldOf } from '../map/geometry.ts';
import { FIRE, fireball, flare, shards, wave } from './sparks.ts';
import { variantSparks } from './variant-bursts.ts';

/** The ending spreads from Start through every room. */
function finale(board: Board, escaped: boolean): Spark[] {
  return Object.keys(board.rooms).flatMap((cell) => {
    const at = worldOf(cell);
    const sparks = escaped
      ? [wave(at, PALETTE.antidote)]
      : [fireball(at, 2.4), flare(at, ICONS.blast, PALETTE.resources, 1.3)];
    return sparks.map((spark) => ({ ...spark, delay: gridDistance(START, cell) * 130 }));
  });
}

export function sparksOf(board: Board, fact: Fact): Spark[] {
  const atHero = (seat: number): Point => worldOf(heroAt(board, seat).cell);
  switch (fact.type) {
    case 'blast': {
      const at = worldOf(fact.cell);
      return [
        fireball(at, 2.6),
        wave(at, PALETTE.cost, 2.4),
        flare(at, ICONS.blast, PALETTE.resources, 1.4),
        ...shards(at, FIRE, 130),
      ];
    }
    case 'wounded':
      return [
        flare(atHero(fact.seat), ICONS.wound, PALETTE.enemy),
        ...shards(atHero(fact.seat), PALETTE.enemy, 60),
      ];
    case 'shielded':
      return [flare(atHero(fact.seat), ICONS.shield, PALETTE.text, 0.8)];
    case 'creatureKilled':
      return shards(worldOf(fact.cell), PALETTE.bone, 70);
    case 'creaturePlaced':
    case 'bossRevealed':
      return [wave(worldOf(fact.cell), PALETTE.enemy, 1)];
    case 'tokenBroken':
      return shards(worldOf(fact.edge), PALETTE.wallLight, 70);
    case 'edgeWorked':
      return fact.work === 'breached' ? shards(worldOf(fact.edge), PALETTE.wallLight, 70) : [];
    case 'searched':
      return [flare(worldOf(fact.cell), ICONS.resources, PALETTE.resources, 0.8)];
    case 'activated':
      return [wave(worldOf(fact.cell), PALETTE.antidote)];
    case 'labCompleted':
      return [
        wave(worldOf(fact.point), PALETTE.labRim, 2.4),
        ...shards(worldOf(fact.point), PALETTE.labRim, 110),
      ];
    case 'wayOpened':
      return [wave(worldOf(START), PALETTE.antidote, 3)];
    case 'antidoteAppeared':
    case 'tokenPlaced':
      return [
        wave(worldOf(fact.cell), PALETTE.antidote, 3),
        ...shards(worldOf(fact.cell), PALETTE.antidote, 110),
      ];
    case 'antidoteTaken':
    case 'adrenalineUsed':
      return [wave(atHero(fact.seat), PALETTE.antidote)];
    case 'ended':
      // It would give away a spy game's result before the unmasking.
      return board.spyMode ? [] : finale(board, fact.ending === 'escaped');
    default:
      return variantSparks(board, fact);
  }
}
