import { computed } from '@preact/signals';
import { compact, mediaQuery } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Bounds, Camera } from '#client/map/camera.ts';
import { PLOT, ROOMS } from '#shared/games/zombie-plague/content/map.ts';
import { areaOf, boundsOf, filling, SQUARE } from '../art/geometry.ts';
import { selectionOf } from '../controls/selection.ts';
import { placeOfSpot } from '../controls/spots.ts';
import { shownBoardOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { boundsOfHorde, focusOf } from './focus.ts';

const MARGIN = 24;
/** On a phone the map's buttons lie over its foot, and the south edge must get clear of them. */
const UNDER_TOOLS = SQUARE;
/** Room for the price of a plan that ends at the cellar's east wall. */
const BESIDE_CELLAR = 1.5 * SQUARE;
const IN_SHOT = 4 * SQUARE;
const ELBOW_ROOM = 2.4 * SQUARE;

const byFinger = mediaQuery('(pointer: coarse)');
const needsCloseUp = computed(() => compact.value || byFinger.value);

function boundsOfSite(model: Model): Bounds {
  const plot = boundsOf(areaOf(PLOT), MARGIN);
  if (shownBoardOf(model).value.cellarDoor === undefined) return plot;
  return { ...plot, right: boundsOf(areaOf(ROOMS.cellar), MARGIN / 2).right };
}

/** On a phone that already shows everything, it comes close again. */
export function toggleWholeSite(camera: Camera, model: Model): void {
  const [site, { scale, clear }] = [boundsOfSite(model), camera.view.peek()];
  const showsAll =
    Math.floor((site.right - site.left) * scale) <= clear.width &&
    Math.floor((site.bottom - site.top) * scale) <= clear.height;
  if (!camera.movedByHand && showsAll) frameScene(camera, model, true);
  else camera.frame(site, undefined, true);
}

/** A broadcast comes close to whoever acts, or to the horde, and shows nothing beyond the site. */
function shotOf(model: Model, camera: Camera, site: Bounds): Bounds {
  const [{ point }, { width, height }] = [focusOf(model), camera.view.peek().clear];
  const subject = point
    ? boundsOf({ ...point, width: 0, height: 0 }, IN_SHOT)
    : boundsOfHorde(model);
  return subject ? filling(subject, width / height, site) : site;
}

/** A mouse on a large screen is shown everything, and a finger is brought close to the action. */
export function frameScene(camera: Camera, model: Model, glide: boolean): void {
  const site = boundsOfSite(model);
  if (model.feed.viewMode === 'broadcast') {
    camera.fill(shotOf(model, camera, site), glide);
    return;
  }
  const point = needsCloseUp.value ? focusOf(model).point : undefined;
  const horde = needsCloseUp.value && !point && boundsOfHorde(model);
  const bottom = site.bottom + (compact.value && (point || horde) ? UNDER_TOOLS : 0);
  const right = site.right + (point && point.x > boundsOf(areaOf(PLOT)).right ? BESIDE_CELLAR : 0);
  const reach = { ...site, right, bottom };
  const { width, height } = camera.view.peek().clear;
  camera.frame(horde ? filling(horde, width / height, reach) : reach, point, glide);
}

/** Keeps the action in sight. A view chosen by hand is moved no more than it must be. */
export function refit(camera: Camera, model: Model, glide: boolean): void {
  const { point } = focusOf(model);
  if (!camera.movedByHand) frameScene(camera, model, glide);
  else if (point) camera.keepInView(point, ELBOW_ROOM);
}

export function followPlay(camera: Camera, model: Model): Stop {
  const focus = computed(() => focusOf(model));
  const subject = computed(() => `${focus.value.of} ${shownBoardOf(model).value.cellarDoor}`);
  const place = computed(() => [subject.value, focus.value.point?.x, focus.value.point?.y].join());
  let framed: string | undefined;
  return stopAll(
    place.subscribe(() => {
      const { of, point, holdsStill } = focus.peek();
      const isNew = framed !== subject.peek();
      framed = subject.peek();
      // Between two humans' turns there is nobody to look at, and the camera waits.
      if (of && (isNew || model.feed.viewMode === 'broadcast')) refit(camera, model, true);
      else if (point && (needsCloseUp.peek() || camera.movedByHand))
        camera.keepInView(point, holdsStill ? 0 : ELBOW_ROOM);
    }),
    selectionOf(model).cursor.subscribe(
      (spot) => spot && camera.keepInView(placeOfSpot(model.board.peek(), spot), SQUARE / 2),
    ),
  );
}
