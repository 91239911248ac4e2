import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Sheet } from '#client/app/sheet.tsx';

export const keysOpen = signal(false);

const KEYS: [keys: string, does: string][] = [
  ['← ↑ → ↓', 'Move or explore. With a door, barrier or breach in hand, pick the side'],
  ['Shift+Arrow', 'Look around the map. With the clock stopped, the arrows alone do it'],
  ['Enter', 'Tap the room you are looking at, or press the green button'],
  ['1 … 9', 'A card, a way to lay it, or an outcome'],
  ['Esc', 'Cancel'],
  ['Tab', 'Reach every other control, and every lit room'],
  ['S', 'Search'],
  ['A', 'Activate, or leave from Start'],
  ['T', 'Take the antidote'],
  ['F', 'Shoot or attack'],
  ['G', 'Give'],
  ['E', 'End your turn, or go on after all'],
  ['D B H', 'Door, barrier, breach'],
  ['X R U', 'Explosives, adrenaline, unflip cards'],
  [', .', 'Fewer or more cubes in a throw'],
  ['[ ]', 'Fewer or more bullets in a throw'],
  ['V', 'Take an Advantage: mend a throw, or redraw'],
  ['Z', 'Flee with a throw'],
  ['N', 'Accept the rest of the suggestions'],
  ['Space', 'Skip the animation'],
  ['P C M', 'Ping, chat, mute'],
  ['+ - 0', 'Zoom in, zoom out, show the whole lab'],
  ['?', 'This list'],
];

export function KeysSheet(): JSX.Element {
  return (
    <Sheet title="Keys" open={keysOpen}>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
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
