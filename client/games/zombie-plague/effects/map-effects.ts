import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Camera } from '#client/map/camera.ts';
import { Flashes } from '#client/map/flashes.ts';
import { Layer } from '#client/map/layer.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import { commandsOf } from '../controls/commands.ts';
import { placeOfSpot } from '../controls/spots.ts';
import type { Model } from '../model.ts';
import { playheadOf, shownBoardOf } from './playhead.ts';
import { refusalSpark, sparksOf } from './sparks.ts';

/** Shows each beat on the map for a moment. */
export function showMapEffects(canvas: MapCanvas, camera: Camera, model: Model): Stop {
  const [layer, flashes] = [new Layer(canvas, camera.world), new Flashes()];
  return stopAll(
    canvas.watch(() => layer.show(flashes.pieces.value)),
    playheadOf(model).onBeat((beat) => {
      flashes.add(beat.flatMap((fact) => sparksOf(shownBoardOf(model).peek(), fact)));
      if (beat.some(({ type }) => ['wounded', 'turned', 'unbarricaded'].includes(type)))
        camera.shake(5);
    }),
    commandsOf(model).refused.subscribe(({ place: spot }) => {
      if (spot) flashes.add([refusalSpark(placeOfSpot(model.board.peek(), spot))]);
    }),
  );
}
