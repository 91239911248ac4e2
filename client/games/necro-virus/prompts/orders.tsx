import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Switch } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import type { CommandOf } from '#shared/games/necro-virus/commands.ts';
import { HORDE_TOPICS } from '#shared/games/necro-virus/turn/answers.ts';
import { TOPICS } from '#shared/games/necro-virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { useModel } from '../model.ts';
import { commandsOf } from '../plans/commands.ts';
import { orderWords } from './words.ts';
export const ordersOpen = signal(false);

export function OrdersSheet(): JSX.Element | null {
  const model = useModel();
  const board = model.board.value;
  const voice = board.voices[model.player.value ?? -1];
  if (!voice) return null;
  const { asked, seals } = voice;
  const send = (change: Partial<CommandOf<'orders'>>): unknown =>
    commandsOf(model).send({ type: 'orders', asked, seals, ...change });
  const topics = TOPICS.filter(
    (topic) => board.mode !== 'cooperative' || !HORDE_TOPICS.includes(topic),
  );
  return (
    <Sheet title={orderWords.title} open={ordersOpen}>
      <p class="muted">{orderWords.about}</p>
      {topics.map((topic) => (
        <Switch
          key={topic}
          checked={asked.includes(topic)}
          onChange={(on) =>
            send({ asked: on ? distinct([...asked, topic]) : asked.filter((one) => one !== topic) })
          }
        >
          {orderWords.topics[topic]}
        </Switch>
      ))}
      <Switch checked={seals} onChange={(on) => send({ seals: on })}>
        {orderWords.seals}
      </Switch>
    </Sheet>
  );
}
