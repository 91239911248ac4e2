import megaphone from 'game-icons:megaphone';
import marker from 'game-icons:position-marker';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Icon } from '../controls/controls.tsx';
import { warn } from '../controls/toasts.tsx';
import type { Feed } from '../feed.ts';
import { callWords } from './words.ts';
/** How long a call stays over the map. */
export const CALL_SHOWN_MS = 4000;

export interface CallOffer {
  text: string;
  whyNot?: string;
  onClick(): unknown;
}

/** Two taps to say something: this button, and a call from the game's own list. */
export function CallButton({
  calls,
  whyNot,
}: {
  calls(): CallOffer[];
  whyNot?: string;
}): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (isOpen) list.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [isOpen]);
  const open = (event: TargetedEvent<HTMLButtonElement>): void => {
    if (whyNot) {
      event.preventDefault();
      warn(whyNot);
    }
    const { top, right } = event.currentTarget.getBoundingClientRect();
    list.current?.style.setProperty('--top', `${top}px`);
    list.current?.style.setProperty('--right', `${right}px`);
  };
  const say = (call: CallOffer): void => {
    list.current?.hidePopover();
    call.onClick();
  };
  return (
    <>
      <button
        type="button"
        class="button square"
        aria-label={callWords.call}
        aria-disabled={Boolean(whyNot)}
        aria-keyshortcuts="K"
        data-hint={whyNot ?? callWords.call}
        popovertarget={id}
        onClick={open}
      >
        <Icon outline={megaphone} />
      </button>
      <div
        id={id}
        ref={list}
        class="panel calls"
        popover="auto"
        role="dialog"
        aria-label={callWords.title}
        onBeforeToggle={(event) => setOpen(event.newState === 'open')}
      >
        {isOpen &&
          calls().map((call) => (
            <Button key={call.text} whyNot={call.whyNot} onClick={() => say(call)}>
              {call.text}
            </Button>
          ))}
      </div>
    </>
  );
}

/** While it is pressed, the next tap on the map points at a place. */
export function PingButton({
  pinging,
  label,
  keys,
  whyNot,
}: {
  pinging: Signal<boolean>;
  label: string;
  keys: string;
  whyNot?: string;
}): JSX.Element {
  const toggle = (): void => {
    pinging.value = !pinging.value;
  };
  return (
    <Button
      class="square"
      label={label}
      keys={keys}
      pressed={pinging.value}
      whyNot={whyNot}
      onClick={toggle}
    >
      <Icon outline={marker} />
    </Button>
  );
}

/** Muting a player's chat mutes their calls too. */
export function isHeard(feed: Feed, seat: number): boolean {
  const name = feed.table.value?.seats[seat]?.name ?? '';
  return seat === feed.seat.value?.seat || !feed.chat?.isMuted({ channel: 'players', name });
}

export interface Bubble {
  key: string;
  badge: ComponentChildren;
  name: string;
  text: string;
}

/** What has just been called, over the map, where the player is looking. */
export function CallBubbles({ bubbles }: { bubbles: readonly Bubble[] }): JSX.Element {
  return (
    <div class="sayings" role="status">
      {bubbles.map(({ key, badge, name, text }) => (
        <p key={key}>
          {badge}
          {callWords.says(name, text)}
        </p>
      ))}
    </div>
  );
}
