import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useModel } from '../model.ts';
import type { Peek } from './shown-clues.ts';
import { cluesOf } from './shown-clues.ts';

const PRESSING_KEYS = [' ', 'Enter'];

/** Shows a secret only for as long as it is held, by finger, mouse or key. */
export function HoldButton({
  peek,
  children,
}: {
  peek: Peek;
  children: ComponentChildren;
}): JSX.Element {
  const { peeking } = cluesOf(useModel());
  const show = (): void => {
    peeking.value = peek;
  };
  const hide = (): void => {
    if (peeking.peek() === peek) peeking.value = undefined;
  };
  useEffect(() => {
    addEventListener('blur', hide);
    return () => {
      removeEventListener('blur', hide);
      hide();
    };
  }, [peeking, peek]);
  return (
    <button
      type="button"
      class="button hold"
      aria-pressed={peeking.value === peek}
      onPointerDown={show}
      onPointerUp={hide}
      onPointerLeave={hide}
      onPointerCancel={hide}
      onKeyDown={({ key }) => PRESSING_KEYS.includes(key) && show()}
      onKeyUp={hide}
      onBlur={hide}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
