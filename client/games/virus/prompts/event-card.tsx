import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import type { ShownEvent } from '#shared/virus/board.ts';
import type { EventCard } from '#shared/virus/content/events.ts';
import { ICONS } from '../art/icons.ts';
import { eventText } from '../wording/cards.ts';

export function EventFace({ event }: { event: ShownEvent | EventCard }): JSX.Element {
  return (
    <div class={`face ${event.tone}`}>
      <Icon outline={ICONS.event} />
      <strong>{event.name}</strong>
      <p>{eventText(event.effects)}</p>
      {event.trapMark && <small>Trap mark: every hero lays a trap, if one fits.</small>}
    </div>
  );
}
