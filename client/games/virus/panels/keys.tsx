import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Sheet } from '#client/app/sheet.tsx';
import { words } from '#client/wording/virus.ts';
import { useModel } from '../model.ts';

export const keysOpen = signal(false);

export function KeysSheet(): JSX.Element {
  const list = useModel().bossPlayer.value ? words.keys.bossList : words.keys.list;
  return (
    <Sheet title={words.keys.title} open={keysOpen}>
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
