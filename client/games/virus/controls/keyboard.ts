import { pressShortcut } from '#client/kit/controls/shortcuts.ts';
import { ARROWS } from '#client/map/arrow-keys.ts';
import { isOnMap, neighbour, type Side, START } from '#shared/games/virus/map/grid.ts';
import { playheadOf } from '../effects/playhead.ts';
import { followingOf } from '../map/following.ts';
import { worldOf } from '../map/geometry.ts';
import type { Model } from '../model.ts';
import { selectionOf } from './selection.ts';
import { bossToStep, tapMap, tapSide, targetsOf } from './taps.ts';

/** The cursor sets out from the suggested room, or else from the hero. */
function moveCursor(model: Model, side: Side): void {
  const from =
    selectionOf(model).cursor.value ??
    targetsOf(model).find(({ selected }) => selected)?.cell ??
    followingOf(model).focus.value?.cell ??
    START;
  const to = neighbour(from, side);
  selectionOf(model).cursor.value = isOnMap(to) ? to : from;
}

function pressArrow(model: Model, side: Side, { shiftKey, repeat }: KeyboardEvent): void {
  const heroActs =
    model.board.value.phase === 'realTime' &&
    model.hero.value?.status === 'inside' &&
    model.prompt.value?.kind !== 'computerRoom';
  const acts = heroActs || bossToStep(model) !== undefined;
  const points =
    selectionOf(model).pinging.value || selectionOf(model).intent.value.kind === 'shoot';
  if (shiftKey || points || !acts) moveCursor(model, side);
  // A held key must not spend cube after cube.
  else if (!repeat) {
    selectionOf(model).cursor.value = undefined;
    tapSide(model, side);
  }
}

/** The map's own keys. Every other is a button's shortcut. Says whether the key meant anything. */
export function handleKey(model: Model, event: KeyboardEvent): boolean {
  const [{ key }, cursor] = [event, selectionOf(model).cursor.value];
  const side = ARROWS[key];
  if (side) pressArrow(model, side, event);
  else if (event.repeat) return false;
  else if (key === 'Escape') selectionOf(model).cancel();
  else if (key === ' ') playheadOf(model).skip();
  else if (key === 'Enter' && cursor) {
    tapMap(model, worldOf(cursor));
    // Only a walk or a costly step wants a second press in the same place.
    if (!['walk', 'step'].includes(selectionOf(model).intent.value.kind))
      selectionOf(model).cursor.value = undefined;
  } else return pressShortcut(event);
  return true;
}
