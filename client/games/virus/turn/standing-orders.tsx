import type { JSX } from 'preact';
import { Switch } from '#client/kit/controls/controls.tsx';
import { preference } from '#client/kit/preferences.ts';
import type { Hero, Orders } from '#shared/games/virus/board.ts';
import { FLIP_ORDERS, type FlipOrder } from '#shared/games/virus/vocabulary.ts';
import { commandsOf } from '../controls/commands.ts';
import { type Model, useModel } from '../model.ts';
import { orderWords } from '../options/words.ts';

const SWITCHES = ['spendShields', 'acceptCreatures', 'redrawDeepWounds', 'keepNewRooms'] as const;

const usualOrders = preference<Partial<Orders>>('virus orders', {});

/** Gives a new game the orders that this browser's player gave last. Training asks everything. */
export function giveUsualOrders(model: Model): void {
  const [{ turn, training }, hero] = [model.board.peek(), model.hero.peek()];
  if (!hero || training || turn > 1 || model.feed.table.peek()?.status !== 'playing') return;
  const differ = Object.entries(usualOrders.peek()).some(
    ([name, value]) => hero.orders[name as keyof Orders] !== value,
  );
  if (differ) commandsOf(model).send({ type: 'setOrders', ...usualOrders.peek() });
}

export function StandingOrders({ hero: { orders } }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const change = (changed: Partial<Orders>): void => {
    usualOrders.value = { ...usualOrders.value, ...changed };
    commandsOf(model).send({ type: 'setOrders', ...changed });
  };
  return (
    <>
      <h2>{orderWords.title}</h2>
      {SWITCHES.map((name) => (
        <Switch key={name} checked={orders[name]} onChange={(on) => change({ [name]: on })}>
          {orderWords.switches[name]}
        </Switch>
      ))}
      <label class="row">
        <span class="grow">{orderWords.flip}</span>
        <select
          value={orders.flip}
          onChange={(event) => change({ flip: event.currentTarget.value as FlipOrder })}
        >
          {FLIP_ORDERS.map((flip) => (
            <option key={flip} value={flip}>
              {orderWords.flips[flip]}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
