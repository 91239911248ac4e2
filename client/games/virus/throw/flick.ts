import type { TargetedEvent } from 'preact';
import { perModel } from '#client/kit/model.ts';
import type { Model } from '../model.ts';

/** A flick goes at least this many pixels up, within this time. */
const FLICK = { pixels: 36, milliseconds: 600 };
const WIDEST_HEADING = 0.9;

/** The way that the last flick went. It steers the picture alone: the server is never told of it. */
export const flickOf = perModel((_: Model) => ({ heading: 0 }));

/** Follows a press on the row of throw buttons, and presses the green one if it is flicked up. */
export function followFlick(model: Model, press: TargetedEvent<HTMLElement, PointerEvent>): void {
  const button = press.currentTarget.querySelector<HTMLElement>('.primary');
  flickOf(model).heading = 0;
  const listening = new AbortController();
  const release = ({ type, x, y, timeStamp }: PointerEvent): void => {
    listening.abort();
    const [right, up] = [x - press.x, press.y - y];
    const isFlick = up >= FLICK.pixels && timeStamp - press.timeStamp <= FLICK.milliseconds;
    if (type !== 'pointerup' || !isFlick || !button?.isConnected) return;
    flickOf(model).heading = Math.max(
      -WIDEST_HEADING,
      Math.min(Math.atan2(right, up), WIDEST_HEADING),
    );
    button.click();
  };
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, release, listening);
}
