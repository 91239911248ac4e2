import type { Point } from '#client/stage/camera.ts';
import type { Piece } from '#client/stage/layer.ts';
import { range } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { gridDistance, START } from '#shared/virus/grid.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { flareArt, ringArt, shardArt } from '../art/bursts.ts';
import { ICONS } from '../art/icons.ts';
import { glowArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { worldOf } from './geometry.ts';

/** A piece that flares and fades, and needs no key as nothing will speak of it again. */
export type Spark = Omit<Piece, 'key'>;

const FIRE = '#ff8a2b';

function wave(at: Point, colour: string, scale = 1.6): Spark {
  return {
    art: ringArt(colour),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: 0.3, alpha: 1 },
    duration: 700,
  };
}

function shards(at: Point, colour: string, reach: number): Spark[] {
  return range(10).map((index) => {
    const [angle, far] = [index * 2.4, reach * (0.6 + (index % 3) * 0.2)];
    const end = { x: at.x + Math.cos(angle) * far, y: at.y + Math.sin(angle) * far };
    return {
      art: shardArt(colour),
      ...end,
      rotation: index,
      alpha: 0,
      enterFrom: { ...at, rotation: 0, scale: 1.8, alpha: 2 },
      duration: 700,
    };
  });
}

function flare(at: Point, outline: string, colour: string, scale = 1): Spark {
  return {
    art: flareArt(outline, colour),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: scale / 3, alpha: 5 },
    duration: 900,
  };
}

function fireball(at: Point, scale: number): Spark {
  return {
    art: glowArt(FIRE),
    ...at,
    scale,
    alpha: 0,
    enterFrom: { scale: 0.4, alpha: 4 },
    duration: 1100,
  };
}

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
      return finale(board, fact.ending === 'escaped');
    default:
      return [];
  }
}
