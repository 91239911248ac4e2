import { effect, signal, untracked } from '@preact/signals';
import { still } from '#client/app/preferences.ts';
import type { Camera } from '#client/stage/camera.ts';
import { Layer, type Piece } from '#client/stage/layer.ts';
import type { Stage } from '#client/stage/stage.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { bracketsArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import type { Model } from '../model.ts';
import { sparksOf } from './bursts.ts';
import { captionPieces } from './captions.ts';
import { worldOf } from './geometry.ts';
import type { Spark } from './sparks.ts';

const LINGER_MS = 1100;

function shakeOf(fact: Fact, seat: number | undefined): number {
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 0 : 18;
  if (fact.type === 'blast') return 9;
  if (fact.type === 'roomSlid' || fact.type === 'crowned') return 4;
  return fact.type === 'wounded' && fact.seat === seat ? 5 : 0;
}

/** Shows each beat of the timeline on the map for a moment. Returns the way to stop. */
export function showHappenings(stage: Stage, camera: Camera, model: Model): () => void {
  const layer = new Layer(stage, camera.world);
  const pieces = signal<readonly Piece[]>([]);
  let made = 0;
  const flash = (sparks: readonly Spark[]): void => {
    if (sparks.length === 0) return;
    const fresh = sparks.map((spark) => ({ ...spark, key: String(made++) }));
    pieces.value = [...pieces.peek(), ...fresh];
    setTimeout(
      () => {
        pieces.value = pieces.peek().filter((piece) => !fresh.includes(piece));
      },
      LINGER_MS + Math.max(...fresh.map(({ delay = 0 }) => delay)),
    );
  };
  const onBeat = (beat: readonly Fact[]): void => {
    const board = model.board.peek();
    if (!still.peek()) flash(beat.flatMap((fact) => sparksOf(board, fact)));
    flash(captionPieces(board, beat));
    const shake = Math.max(...beat.map((fact) => shakeOf(fact, model.hero.peek()?.seat)));
    if (shake > 0) camera.shake(shake);
  };
  const stops = [
    stage.watch(() => layer.show(pieces.value)),
    model.timeline.onBeat(onBeat),
    effect(() => {
      const { cell } = model.refused.value;
      if (cell)
        untracked(() =>
          flash([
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
