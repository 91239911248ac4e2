import type { JSX } from 'preact';
import { Icon, Switch } from '#client/app/controls.tsx';
import { TableMenu } from '#client/app/table/menu.tsx';
import { PauseButton } from '#client/app/table/pause.tsx';
import { range } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import { LAST_TURN } from '#shared/virus/limits.ts';
import type { Phase } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { eventText } from '../wording/cards.ts';
import { Clock } from './clock.tsx';
import { CardPicture } from './pictures.tsx';

const STAGES: [string, Phase[]][] = [
  ['Event', ['event']],
  ['Real time', ['ready', 'countdown', 'realTime', 'overtime']],
  ['Creatures', ['slow']],
  ['Resupply', ['turnEnd']],
];

function StandingOrders({ hero: { orders } }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const change = (changed: Partial<Hero['orders']>): void => {
    model.send({ type: 'setOrders', ...orders, ...changed });
  };
  return (
    <>
      <h2>Standing orders</h2>
      <Switch checked={orders.spendShields} onChange={(spendShields) => change({ spendShields })}>
        Spend shields against damage
      </Switch>
      <Switch
        checked={orders.acceptCreatures}
        onChange={(acceptCreatures) => change({ acceptCreatures })}
      >
        Accept every creature suggestion
      </Switch>
    </>
  );
}

export function TopBar(): JSX.Element {
  const model = useModel();
  const { turn, phase, event, roomsLeft, topRoom } = model.board.value;
  const hero = model.hero.value;
  const lastTurn = hero?.lastTurn ?? LAST_TURN;
  return (
    <header class="top-bar">
      <div class="progress">
        <div class="turn">
          <strong>
            Turn {turn}
            <span class="muted">/{lastTurn}</span>
          </strong>
          <span class="pips">
            {range(lastTurn).map((index) => (
              <i key={index} class={index < turn ? 'past' : ''} />
            ))}
          </span>
        </div>
        <ol class="phases">
          {STAGES.map(([name, phases]) => (
            <li key={name} aria-current={phases.includes(phase) ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <Clock />
      <div class="status">
        {event && (
          <p class="event">
            <Icon outline={ICONS.event} />
            <span>
              <strong>{event.name}</strong> <small>{eventText(event.effects)}</small>
            </span>
          </p>
        )}
        <p class="deck" title="The room deck and its top card. If it runs out, the game is lost.">
          {topRoom && <CardPicture card={topRoom} />}
          <span>
            <b>{roomsLeft}</b> <small>rooms left</small>
          </span>
        </p>
        <PauseButton feed={model.feed} />
        <TableMenu feed={model.feed}>
          {hero?.status === 'inside' && phase !== 'ended' && <StandingOrders hero={hero} />}
        </TableMenu>
      </div>
    </header>
  );
}
