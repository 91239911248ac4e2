import { effect, untracked } from '@preact/signals';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import { Flashes } from '#client/map/flashes.ts';
import { Layer } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { bracketsArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { commandsOf } from '../controls/commands.ts';
import { worldOf } from '../map/geometry.ts';
import type { Model } from '../model.ts';
import { sparksOf } from './bursts.ts';
import { captionPieces } from './captions.ts';
import { playheadOf } from './playhead.ts';

function shakeOf(fact: Fact, seat: number | undefined): number {
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 0 : 18;
  if (fact.type === 'blast') return 9;
  if (fact.type === 'roomSlid' || fact.type === 'crowned') return 4;
  return fact.type === 'wounded' && fact.seat === seat ? 5 : 0;
}

/** Shows each beat of the playhead on the map for a moment. */
export function showMapEffects(canvas: MapCanvas, camera: Camera, model: Model): Stop {
  const layer = new Layer(canvas, camera.world);
  const flashes = new Flashes();
  const onBeat = (beat: readonly Fact[]): void => {
    const board = model.board.peek();
    if (!reducedMotion.peek()) flashes.add(beat.flatMap((fact) => sparksOf(board, fact)));
    flashes.add(captionPieces(board, beat));
    const shake = Math.max(...beat.map((fact) => shakeOf(fact, model.hero.peek()?.seat)));
    if (shake > 0) camera.shake(shake);
  };
  return stopAll(
    canvas.watch(() => layer.show(flashes.pieces.value)),
    playheadOf(model).onBeat(onBeat),
    effect(() => {
      const { place: cell } = commandsOf(model).refused.value;
      if (cell)
        untracked(() =>
          flashes.add([
            {
              art: bracketsArt(PALETTE.cost),
              ...worldOf(cell),
              enterFrom: { alpha: 2 },
              shakes: true,
              duration: 300,
              exitTo: { alpha: 0 },
            },
          ]),
        );
    }),
  );
}
