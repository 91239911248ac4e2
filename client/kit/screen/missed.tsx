import { useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../controls/controls.tsx';
import { Sheet } from '../controls/sheet.tsx';
import type { Feed } from '../feed.ts';
import { OnlyFacts } from './log.tsx';
import { frameWords } from './words.ts';

/** Shows a player who has come back the part of the game's log that they missed. */
export function MissedSheet({ feed, log }: { feed: Feed; log: ComponentChildren }): JSX.Element {
  const open = useSignal(false);
  useSignalEffect(() => {
    open.value = feed.missed.value !== undefined;
  });
  const close = (): void => {
    feed.missed.value = undefined;
  };
  return (
    <Sheet
      title={frameWords.missed}
      open={open}
      foot={
        <Button class="primary" onClick={close}>
          {frameWords.carryOn}
        </Button>
      }
    >
      <OnlyFacts.Provider value={feed.missed.value}>{log}</OnlyFacts.Provider>
    </Sheet>
  );
}
