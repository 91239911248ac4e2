import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { Button } from '../controls.tsx';
import { Sheet } from '../sheet.tsx';

const keysOpen = signal(false);

/** A square one is for a top bar, and the other for a menu. */
export function KeysButton({ square }: { square?: boolean }): JSX.Element {
  const show = (): void => {
    keysOpen.value = true;
  };
  if (!square) return <Button onClick={show}>{words.menu.keys}</Button>;
  return (
    <Button class="square" label={words.menu.keys} keys="?" onClick={show}>
      ?
    </Button>
  );
}

/** Each line is its keys, parted by spaces, and what they do. */
export function KeysSheet({ list }: { list: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <Sheet title={words.menu.keys} open={keysOpen}>
      <dl class="keys">
        {list.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}
