import type { Point } from '#client/map/camera.ts';
import type { Spark } from '#client/map/flashes.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { START } from '#shared/games/virus/map/grid.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { bossOf } from '#shared/games/virus/variants/boss-players.ts';
import { computerCell } from '#shared/games/virus/variants/extras.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { worldOf } from '../map/geometry.ts';
import { flare, implosion, shards, wave } from './sparks.ts';
import { isTeleport } from './travels.ts';

function arrival(at: Point, colour: string): Spark[] {
  return [wave(at, colour), ...shards(at, colour, 80)];
}

export function variantSparks(board: Board, fact: Fact): Spark[] {
  const atHero = (seat: number): Point => worldOf(heroAt(board, seat).cell);
  switch (fact.type) {
    case 'moved':
      if (!isTeleport(board, fact)) return [];
      return [
        implosion(worldOf(fact.from), PALETTE.teleport),
        ...arrival(worldOf(fact.to), PALETTE.teleport),
      ];
    case 'roomSlid':
      return shards(worldOf(fact.from), PALETTE.wallLight, 90);
    case 'crowned':
      return [
        flare(worldOf(fact.cell), ICONS.lead, PALETTE.enemy),
        wave(worldOf(fact.cell), PALETTE.enemy, 2.4),
      ];
    case 'uncrowned':
      return [implosion(worldOf(fact.cell), PALETTE.enemy)];
    case 'changedSides': {
      const boss = bossOf(board, fact.seat);
      return boss ? arrival(worldOf(boss.cell), PALETTE.enemy) : [];
    }
    case 'mutated':
      return shards(worldOf(fact.cell), PALETTE.enemy, 80);
    case 'bossHurt':
      return [flare(worldOf(fact.cell), ICONS.wound, PALETTE.bone, 0.8)];
    case 'bossHealed':
      return [flare(worldOf(fact.cell), ICONS.hitPoints, PALETTE.enemy, 0.7)];
    case 'scenarioRoomLaid':
      return [wave(worldOf(fact.cell), PALETTE.resources, 3)];
    case 'captured':
      return [flare(worldOf(fact.cell), ICONS.captive, PALETTE.resources)];
    case 'cameBack':
      return arrival(worldOf(fact.cell), PALETTE.antidote);
    case 'childFollows':
      return [wave(atHero(fact.seat), PALETTE.child)];
    case 'smokeUsed':
      return [wave(worldOf(fact.cell), PALETTE.smoke)];
    case 'caughtMorbo':
      return [flare(atHero(fact.seat), ICONS.morbo, PALETTE.morbo)];
    case 'demandMet': {
      const at = worldOf((fact.demand === 'reboot' && computerCell(board)) || START);
      return [flare(at, ICONS.done, PALETTE.antidote), wave(at, PALETTE.antidote, 3)];
    }
    default:
      return [];
  }
}
