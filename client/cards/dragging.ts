import type { Stop } from '#client/kit/subscriptions.ts';
import { ghostOf } from './motion.ts';

/** In pixels. A finger that moves less has tapped. */
const DRAG_FROM = 12;

interface DragHandlers {
  /** The game then marks each place where the card can go with `data-drop`. */
  onLift(card: string): void;
  /** With no place, it was let go anywhere else. */
  onDrop(place: string | undefined): void;
}

function placeAt({ x, y }: PointerEvent): HTMLElement | undefined {
  return document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]') ?? undefined;
}

function follow(press: PointerEvent, slot: HTMLElement, { onLift, onDrop }: DragHandlers): void {
  const [listening, card] = [new AbortController(), slot.querySelector<HTMLElement>('.card')];
  let [ghost, over]: (HTMLElement | undefined)[] = [];
  const onMove = (event: PointerEvent): void => {
    const [x, y] = [event.x - press.x, event.y - press.y];
    if (!card || event.pointerId !== press.pointerId) return;
    if (!ghost && Math.hypot(x, y) < DRAG_FROM) return;
    if (!ghost) onLift(slot.dataset.card ?? '');
    ghost ??= ghostOf(card, card.getBoundingClientRect());
    ghost.style.translate = `${x}px ${y}px`;
    over?.removeAttribute('data-over');
    over = placeAt(event);
    over?.setAttribute('data-over', '');
  };
  const onEnd = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (!ghost) return;
    ghost.remove();
    over?.removeAttribute('data-over');
    // A mouse that comes back to the card would click it as well.
    const options = { capture: true, signal: AbortSignal.timeout(0) };
    addEventListener('click', (click) => click.stopPropagation(), options);
    onDrop(event.type === 'pointerup' ? placeAt(event)?.dataset.drop : undefined);
  };
  addEventListener('pointermove', onMove, listening);
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, onEnd, listening);
}

/** A finger that sets off sideways scrolls its row, and the browser then cancels the drag. */
export function listenToDrags(handlers: DragHandlers): Stop {
  const onPress = (press: PointerEvent): void => {
    const slot = (press.target as Element).closest('[data-draggable]')?.parentElement;
    if (slot && press.isPrimary && press.button === 0) follow(press, slot, handlers);
  };
  addEventListener('pointerdown', onPress);
  return () => removeEventListener('pointerdown', onPress);
}
