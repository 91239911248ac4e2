import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { menuWords } from './words.ts';

const keysOpen = signal(false);

/** A square one is for a top bar, and the other for a menu. */
export function KeysButton({ square }: { square?: boolean }): JSX.Element {
  const show = (): void => {
    keysOpen.value = true;
  };
  if (!square) return <Button onClick={show}>{menuWords.keys}</Button>;
  return (
    <Button class="square" label={menuWords.keys} keys="?" onClick={show}>
      ?
    </Button>
  );
}

/** Each line is its keys, parted by spaces, and what they do. */
export function KeysSheet({ list }: { list: readonly (readonly [string, string])[] }): JSX.Element {
  return (
    <Sheet title={menuWords.keys} open={keysOpen}>
      <dl class="keys">
        {list.map(([keys, does]) => (
          <div key={keys}>
            <dt translate={false}>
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
