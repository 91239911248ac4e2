import { effect, untracked } from '@preact/signals';
import { still } from '#client/app/preferences.ts';
import type { Camera } from '#client/stage/camera.ts';
import { Flashes } from '#client/stage/flashes.ts';
import { Layer } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { bracketsArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import type { Model } from '../model.ts';
import { sparksOf } from './bursts.ts';
import { captionPieces } from './captions.ts';
import { worldOf } from './geometry.ts';

function shakeOf(fact: Fact, seat: number | undefined): number {
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 0 : 18;
  if (fact.type === 'blast') return 9;
  if (fact.type === 'roomSlid' || fact.type === 'crowned') return 4;
  return fact.type === 'wounded' && fact.seat === seat ? 5 : 0;
}

/** Shows each beat of the timeline on the map for a moment. Returns the way to stop. */
export function showHappenings(stage: Stage, camera: Camera, model: Model): () => void {
  const layer = new Layer(stage, camera.world);
  const flashes = new Flashes();
  const onBeat = (beat: readonly Fact[]): void => {
    const board = model.board.peek();
    if (!still.peek()) flashes.add(beat.flatMap((fact) => sparksOf(board, fact)));
    flashes.add(captionPieces(board, beat));
    const shake = Math.max(...beat.map((fact) => shakeOf(fact, model.hero.peek()?.seat)));
    if (shake > 0) camera.shake(shake);
  };
  const stops = [
    stage.watch(() => layer.show(flashes.pieces.value)),
    model.timeline.onBeat(onBeat),
    effect(() => {
      const { cell } = model.refused.value;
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
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
