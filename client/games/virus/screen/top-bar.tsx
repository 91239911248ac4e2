import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { bold, small } from '#client/kit/controls/marks.tsx';
import { compact } from '#client/kit/preferences.ts';
import { TopBarFrame } from '#client/kit/screen/top-bar.tsx';
import type { Board } from '#shared/games/virus/board.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { isDeckLow } from '#shared/games/virus/turn/deck.ts';
import type { Phase } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { eventIcon } from '../art/event-icons.ts';
import { CardPicture } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { Clock } from '../turn/clock.tsx';
import { eventWords } from '../turn/event-words.ts';
import { StandingOrders } from '../turn/standing-orders.tsx';
import { screenWords } from './words.ts';

const phaseGroupsOf = (board: Board): [string, Phase[]][] => [
  [screenWords.phaseGroups.event, ['event']],
  [
    screenWords.phaseGroups[hasClock(board) ? 'realTime' : 'heroes'],
    ['ready', 'countdown', 'realTime', 'overtime'],
  ],
  [screenWords.phaseGroups.creatures, ['slow']],
  [screenWords.phaseGroups.resupply, ['turnEnd']],
];

function Deck(): JSX.Element {
  const board = useModel().board.value;
  const { roomsLeft, topRoom } = board;
  return (
    <p class={isDeckLow(board) ? 'deck enemy-text' : 'deck'} data-hint={screenWords.deckHint}>
      {topRoom && <CardPicture card={topRoom} />}
      <span>{screenWords.roomsLeft(roomsLeft, bold, small)}</span>
    </p>
  );
}

export function TopBar(): JSX.Element {
  const model = useModel();
  const { turn, phase, event } = model.board.value;
  const narrow = compact.value;
  const hero = model.hero.value;
  const lastTurn = hero && !model.bossPlayer.value ? hero.lastTurn : LAST_TURN;
  const progress = (
    <>
      <div class="turn">
        <strong>
          {screenWords.turn(turn, lastTurn, (text) => (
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
        {phaseGroupsOf(model.board.value).map(([name, phases]) => (
          <li key={name} aria-current={phases.includes(phase) ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </>
  );
  const status = (
    <>
      {event && !narrow && (
        <p class="event" data-hint={eventWords.text(event.effects, hasClock(model.board.value))}>
          <Icon outline={eventIcon(event.name)} />
          <span>
            <strong>{eventWords.name(event.name)}</strong>{' '}
            <small>{eventWords.text(event.effects, hasClock(model.board.value))}</small>
          </span>
        </p>
      )}
      {!narrow && <Deck />}
    </>
  );
  return (
    <TopBarFrame
      feed={model.feed}
      progress={progress}
      centre={<Clock />}
      status={status}
      showsPause
      hasEnded={phase === 'ended'}
      menu={hero?.status === 'inside' && phase !== 'ended' && <StandingOrders hero={hero} />}
    />
  );
}
