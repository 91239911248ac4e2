import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.tsx';
import { controlWords } from './words.ts';

interface SheetProps {
  title: string;
  open: Signal<boolean>;
  /** It stays in sight below what scrolls. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** A page that slides over part of the screen. It is never modal: a tap beside it, or Esc, shuts it. */
export function Sheet({ title, open, foot, children }: SheetProps): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const isOpen = open.value;
  useLayoutEffect(() => {
    sheet.current?.togglePopover(isOpen);
    if (isOpen) sheet.current?.focus();
  }, [isOpen]);
  const setOpen = (value: boolean): void => {
    open.value = value;
  };
  return (
    <div
      ref={sheet}
      class="panel sheet"
      popover="auto"
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      onToggle={(event) => setOpen(event.newState === 'open')}
    >
      {isOpen && (
        <>
          <header class="row">
            <h1 class="grow">{title}</h1>
            <Button class="square" label={controlWords.close} onClick={() => setOpen(false)}>
              ×
            </Button>
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <div class="stack" tabIndex={0}>
            {children}
          </div>
          {foot}
        </>
      )}
    </div>
  );
}
