import type { JSX } from 'preact';
import { Switch } from '#client/kit/controls/controls.tsx';
import type { Hero, Orders } from '#shared/games/virus/board.ts';
import { allowsQuickPlay, playsQuickly } from '#shared/games/virus/turn/quick-play.ts';
import { FLIP_ORDERS, type FlipOrder } from '#shared/games/virus/vocabulary.ts';
import { commandsOf } from '../controls/commands.ts';
import { type Model, useModel } from '../model.ts';
import { orderWords } from '../options/words.ts';
import { recapWords } from './recap-words.ts';
import { usualOrders } from './usual-orders.ts';

const SWITCHES = ['spendShields', 'acceptCreatures', 'redrawDeepWounds', 'keepNewRooms'] as const;

/** Gives a new game the orders that this browser's player gave last. Training asks everything. */
export function giveUsualOrders(model: Model): void {
  const [{ turn, training }, hero] = [model.board.peek(), model.hero.peek()];
  if (!hero || training || turn > 1 || model.feed.table.peek()?.status !== 'playing') return;
  const differ = Object.entries(usualOrders.peek()).some(
    ([name, value]) => (hero.orders[name as keyof Orders] ?? false) !== value,
  );
  if (differ) commandsOf(model).send({ type: 'setOrders', ...usualOrders.peek() });
}

/** Turned off, it takes with it the orders that would still decide for the player. */
export function QuickPlaySwitch({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const board = model.board.value;
  if (!allowsQuickPlay(board) || board.training || model.feed.viewMode !== 'playing') return null;
  const change = (quickPlay: boolean): void => {
    const orders = quickPlay ? {} : { quickPlay, acceptCreatures: false, keepNewRooms: false };
    const { quickPlay: _, ...others } = usualOrders.value;
    usualOrders.value = { ...others, ...orders };
    commandsOf(model).send({ type: 'setOrders', ...orders, quickPlay });
  };
  return (
    <Switch
      checked={playsQuickly(board, hero.seat)}
      hint={recapWords.quickPlayHint}
      onChange={change}
    >
      {recapWords.quickPlay}
    </Switch>
  );
}

export function StandingOrders({ hero }: { hero: Hero }): JSX.Element {
  const [model, { orders }] = [useModel(), hero];
  const change = (changed: Partial<Orders>): void => {
    usualOrders.value = { ...usualOrders.value, ...changed };
    commandsOf(model).send({ type: 'setOrders', ...changed });
  };
  return (
    <>
      <h2>{orderWords.title}</h2>
      <QuickPlaySwitch hero={hero} />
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
