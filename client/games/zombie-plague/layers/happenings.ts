import type { Camera } from '#client/stage/camera.ts';
import { Flashes } from '#client/stage/flashes.ts';
import { Layer } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import type { Model } from '../model.ts';
import { refusalSpark, sparksOf } from './sparks.ts';

/** Shows each beat on the map for a moment. Returns the way to stop. */
export function showHappenings(stage: Stage, camera: Camera, model: Model): () => void {
  const [layer, flashes] = [new Layer(stage, camera.world), new Flashes()];
  const stops = [
    stage.watch(() => layer.show(flashes.pieces.value)),
    model.show.timeline.onBeat((beat) => {
      flashes.add(beat.flatMap((fact) => sparksOf(model.show.board.peek(), fact)));
      if (beat.some(({ type }) => ['wounded', 'turned', 'unbarricaded'].includes(type)))
        camera.shake(5);
    }),
    model.refused.subscribe(({ spot }) => {
      if (spot) flashes.add([refusalSpark(placeOfSpot(model.board.peek(), spot))]);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
