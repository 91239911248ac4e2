import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { bold, small } from '#client/app/marks.tsx';
import { compact } from '#client/app/preferences.ts';
import { KeysButton } from '#client/app/table/keys.tsx';
import { TableMenu } from '#client/app/table/menu.tsx';
import { PauseButton } from '#client/app/table/pause.tsx';
import { MuteButton } from '#client/app/table/settings.tsx';
import { words } from '#client/wording/virus.ts';
import { range } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { LAST_TURN } from '#shared/virus/limits.ts';
import type { Phase } from '#shared/virus/vocabulary.ts';
import { eventIcon } from '../art/event-icons.ts';
import { useModel } from '../model.ts';
import { Clock } from './clock.tsx';
import { StandingOrders } from './orders.tsx';
import { CardPicture } from './pictures.tsx';

const stagesOf = (board: Board): [string, Phase[]][] => [
  [words.screen.stages.event, ['event']],
  [
    words.screen.stages[hasClock(board) ? 'realTime' : 'heroes'],
    ['ready', 'countdown', 'realTime', 'overtime'],
  ],
  [words.screen.stages.creatures, ['slow']],
  [words.screen.stages.resupply, ['turnEnd']],
];

function Deck(): JSX.Element {
  const { roomsLeft, topRoom } = useModel().board.value;
  return (
    <p class="deck" data-hint={words.screen.deckHint}>
      {topRoom && <CardPicture card={topRoom} />}
      <span>{words.screen.roomsLeft(roomsLeft, bold, small)}</span>
    </p>
  );
}

export function TopBar(): JSX.Element {
  const model = useModel();
  const { turn, phase, event } = model.board.value;
  const [narrow, interactive] = [compact.value, model.feed.stance !== 'broadcast'];
  const hero = model.hero.value;
  const lastTurn = hero && !model.bossPlayer.value ? hero.lastTurn : LAST_TURN;
  return (
    <header class="top-bar">
      <div class="progress">
        <div class="turn">
          <strong>
            {words.screen.turn(turn, lastTurn, (text) => (
              <span class="muted">{text}</span>
            ))}
          </strong>
          <span class="pips">
            {range(lastTurn).map((index) => (
              <i key={index} class={index < turn ? 'past' : ''} />
            ))}
          </span>
        </div>
        {narrow && <Deck />}
        <ol class="phases">
          {stagesOf(model.board.value).map(([name, phases]) => (
            <li key={name} aria-current={phases.includes(phase) ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
      </div>
      <Clock />
      <div class="status">
        {event && !narrow && (
          <p class="event" data-hint={words.events.text(event.effects)}>
            <Icon outline={eventIcon(event.name)} />
            <span>
              <strong>{words.events.name(event.name)}</strong>{' '}
              <small>{words.events.text(event.effects)}</small>
            </span>
          </p>
        )}
        {!narrow && <Deck />}
        {!narrow && interactive && <KeysButton square />}
        {interactive && <MuteButton />}
        {!narrow && <PauseButton feed={model.feed} />}
        <TableMenu feed={model.feed}>
          {narrow && (
            <div class="row even">
              <PauseButton feed={model.feed} />
              <KeysButton />
            </div>
          )}
          {hero?.status === 'inside' && phase !== 'ended' && <StandingOrders hero={hero} />}
        </TableMenu>
      </div>
    </header>
  );
}
