import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import type { Spark } from '#client/map/flashes.ts';
import { Flashes } from '#client/map/flashes.ts';
import { Layer } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Town } from '#shared/games/necro-virus/board.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import { distinct } from '#shared/lists.ts';
import { centreOf, spanOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { beamArt, dieArt } from '../art/tokens.ts';
import { mapWords } from '../map/words.ts';
import { SCROUNGE_NAMES } from '../missions/words.ts';
import type { Model } from '../model.ts';
import { playheadOf } from './playhead.ts';

const FADES = { exitTo: { alpha: 0 }, duration: 300 };

/** What a fact says over its tile, and whether that is good for the Survivors. */
function verdictOf(fact: Fact): [text: string, isGood: boolean] | undefined {
  const { verdicts } = mapWords;
  switch (fact.type) {
    case 'sensed':
      return [verdicts[fact.detected ? 'detected' : 'unseen'], !fact.detected];
    case 'attacked':
      return [verdicts[fact.result], fact.result === 'kill' || fact.result === 'prone'];
    case 'bit':
      return [verdicts[fact.result], fact.result === 'miss'];
    case 'infection':
      return [verdicts[fact.turns ? 'turned' : 'holds'], !fact.turns];
    case 'rammed':
      return [verdicts[fact.killed ? 'kill' : 'prone'], true];
    case 'jolted':
      return [verdicts[fact.result], fact.result === 'fine'];
    case 'declared':
      return fact.route && [verdicts[fact.route], fact.route === 'short'];
    case 'scrounged':
      return [
        SCROUNGE_NAMES[fact.card],
        !['zombie', 'zombies', 'keepSearching'].includes(fact.card),
      ];
    case 'sealed':
      return [verdicts.sealed, true];
    default:
      return undefined;
  }
}

export function sparksOf(town: Town, fact: Fact): Spark[] {
  const verdict = verdictOf(fact);
  if (!verdict || !('tile' in fact)) return [];
  const [{ x, y }, colour] = [centreOf(town, fact.tile), verdict[1] ? PALETTE.good : '#ff9aa3'];
  const sparks: Spark[] = [
    { art: tagArt(verdict[0], colour), x, y: y + 34, enterFrom: { y, alpha: 0 }, ...FADES },
  ];
  if ('roll' in fact && fact.roll)
    sparks.push({
      art: dieArt(fact.roll, colour),
      x,
      y: y - 44,
      ...FADES,
      duration: 550,
      swells: { times: 3, by: 0.4 },
      enterFrom: { x: x - 70, y: y - 10, rotation: -9, scale: 0.5 },
    });
  if (fact.type === 'attacked' && fact.from !== fact.tile) {
    const { length, ...span } = spanOf(town, fact.from, fact.tile);
    sparks.unshift({
      art: beamArt(length, PALETTE.gold),
      ...span,
      alpha: 0,
      enterFrom: { alpha: 4 },
      duration: 600,
    });
  }
  return sparks;
}

export function showSparks(canvas: MapCanvas, camera: Camera, model: Model): Stop {
  const [layer, flashes] = [new Layer(canvas, camera.world), new Flashes()];
  return stopAll(
    canvas.watch(() => layer.show(flashes.pieces.value)),
    playheadOf(model).onBeat((beat) => {
      // Shown all at once, several rolls on a tile would lie on top of each other.
      const latest = distinct(
        [...beat].reverse().filter(verdictOf),
        (fact) => 'tile' in fact && fact.tile,
      );
      flashes.add(latest.flatMap((fact) => sparksOf(model.board.peek().town, fact)));
      if (beat.some(({ type }) => type === 'lost' || type === 'rammed')) camera.shake(5);
    }),
  );
}
