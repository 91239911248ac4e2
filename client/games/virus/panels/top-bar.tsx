import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { TableMenu } from '#client/app/table/menu.tsx';
import { PauseButton } from '#client/app/table/pause.tsx';
import { MuteButton } from '#client/app/table/settings.tsx';
import { range } from '#shared/lists.ts';
import { LAST_TURN } from '#shared/virus/limits.ts';
import type { Phase } from '#shared/virus/vocabulary.ts';
import { eventIcon } from '../art/event-icons.ts';
import { compact } from '../compact.ts';
import { useModel } from '../model.ts';
import { eventText } from '../wording/cards.ts';
import { Clock } from './clock.tsx';
import { keysOpen } from './keys.tsx';
import { StandingOrders } from './orders.tsx';
import { CardPicture } from './pictures.tsx';

const STAGES: [string, Phase[]][] = [
  ['Event', ['event']],
  ['Real time', ['ready', 'countdown', 'realTime', 'overtime']],
  ['Creatures', ['slow']],
  ['Resupply', ['turnEnd']],
];

function Deck(): JSX.Element {
  const { roomsLeft, topRoom } = useModel().board.value;
  return (
    <p class="deck" data-hint="The room deck and its top card. If it runs out, the game is lost.">
      {topRoom && <CardPicture card={topRoom} />}
      <span>
        <b>{roomsLeft}</b> <small>rooms left</small>
      </span>
    </p>
  );
}

function showKeys(): void {
  keysOpen.value = true;
}

export function TopBar(): JSX.Element {
  const model = useModel();
  const { turn, phase, event } = model.board.value;
  const [small, interactive] = [compact.value, model.feed.stance !== 'broadcast'];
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
        {small && <Deck />}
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
        {event && !small && (
          <p class="event" data-hint={eventText(event.effects)}>
            <Icon outline={eventIcon(event.name)} />
            <span>
              <strong>{event.name}</strong> <small>{eventText(event.effects)}</small>
            </span>
          </p>
        )}
        {!small && <Deck />}
        {!small && interactive && (
          <Button class="square" label="Keys" keys="?" onClick={showKeys}>
            ?
          </Button>
        )}
        {interactive && <MuteButton />}
        {!small && <PauseButton feed={model.feed} />}
        <TableMenu feed={model.feed}>
          {small && (
            <div class="row even">
              <PauseButton feed={model.feed} />
              <Button onClick={showKeys}>Keys</Button>
            </div>
          )}
          {hero?.status === 'inside' && phase !== 'ended' && <StandingOrders hero={hero} />}
        </TableMenu>
      </div>
    </header>
  );
}
