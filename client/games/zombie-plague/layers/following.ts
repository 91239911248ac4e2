import { computed } from '@preact/signals';
import { compact, mediaQuery } from '#client/app/preferences.ts';
import type { Bounds, Camera } from '#client/stage/camera.ts';
import { PLOT, ROOMS } from '#shared/zombie-plague/content/map.ts';
import type { Square } from '#shared/zombie-plague/grid.ts';
import { suggestedPlace } from '#shared/zombie-plague/placing.ts';
import { areaOf, boundsOf, centreOf, SQUARE } from '../art/geometry.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import type { Model } from '../model.ts';

const MARGIN = 24;
/** Below this scale a square is too small for a finger. */
const FAR_OFF = 0.66;
const ELBOW_ROOM = 2.4 * SQUARE;

const byFinger = mediaQuery('(pointer: coarse)');
const needsCloseUp = computed(() => compact.value || byFinger.value);

function boundsOfSite({ show }: Model): Bounds {
  const plot = boundsOf(areaOf(PLOT), MARGIN);
  if (show.board.value.cellarDoor === undefined) return plot;
  return { ...plot, right: boundsOf(areaOf(ROOMS.cellar), MARGIN / 2).right };
}

/** Where the action is. The horde is everywhere, so its turn has no one place. */
function sceneOf(model: Model): { of: string; square?: Square } {
  const board = model.show.board.value;
  const { phase, acting, prompt, humans } = board;
  const [steered, plan] = [model.figure.value, model.plan.value];
  const caughtUp = model.show.caughtUp.value;
  if (prompt && caughtUp) return { of: prompt.human, square: humans[prompt.human]?.square };
  if (phase === 'humans') return { of: acting ?? '', square: humans[acting ?? '']?.square };
  if (plan?.kind === 'placing') return { of: 'edge', square: plan.pose.square };
  if (phase === 'arriving' && model.isMoving.value)
    return { of: 'edge', square: suggestedPlace(board).square };
  const zombie = steered && board.zombies[steered.id];
  return zombie ? { of: zombie.id, square: zombie.square } : { of: 'all' };
}

/** On a phone that already shows everything, it comes close again. */
export function toggleWholeSite(camera: Camera, model: Model): void {
  if (!camera.movedByHand && camera.view.peek().scale < FAR_OFF) frameScene(camera, model, true);
  else camera.frame(boundsOfSite(model), undefined, true);
}

/** A mouse on a large screen is shown everything, and a finger is brought close to the action. */
export function frameScene(camera: Camera, model: Model, glide: boolean): void {
  const { square } = sceneOf(model);
  camera.frame(
    boundsOfSite(model),
    needsCloseUp.value && square ? centreOf(square) : undefined,
    glide,
  );
}

/** Keeps the action in sight. A view chosen by hand is moved no more than it must be. */
export function refit(camera: Camera, model: Model, glide: boolean): void {
  const { square } = sceneOf(model);
  if (!camera.movedByHand) frameScene(camera, model, glide);
  else if (square) camera.keepInView(centreOf(square), ELBOW_ROOM);
}

/** Returns the way to stop. */
export function followPlay(camera: Camera, model: Model): () => void {
  const scene = computed(() => sceneOf(model));
  const subject = computed(() => `${scene.value.of} ${model.show.board.value.cellarDoor}`);
  const square = computed(() => scene.value.square);
  const stops = [
    // Between two humans' turns there is nobody to look at, and the camera waits.
    subject.subscribe(() => scene.peek().of && refit(camera, model, true)),
    square.subscribe((now) => {
      const isPlacing = scene.peek().of === 'edge';
      if (now && (needsCloseUp.peek() || camera.movedByHand))
        camera.keepInView(centreOf(now), isPlacing ? 0 : ELBOW_ROOM);
    }),
    model.cursor.subscribe(
      (spot) => spot && camera.keepInView(placeOfSpot(model.board.peek(), spot), SQUARE / 2),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
