import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { TopBarFrame } from '#client/kit/screen/top-bar.tsx';
import { AvatarBadge } from '#client/shell/catalogue.tsx';
import { awaitedSeat, playerAt } from '#shared/games/necro-virus/figures.ts';
import { scoreOf } from '#shared/games/necro-virus/missions/scores.ts';
import { ICONS } from '../art/icons.ts';
import { DepotRow } from '../art/pictures.tsx';
import { GameLog } from '../log/log.tsx';
import { GoalParts, MissionPanel } from '../missions/mission-panel.tsx';
import { useModel } from '../model.ts';
import { cardsOpen, Players } from '../players/players.tsx';
import { playerWords } from '../players/words.ts';
import { ordersOpen } from '../prompts/orders.tsx';
import { orderWords } from '../prompts/words.ts';
import { Concede } from '../turn/turn-panel.tsx';
import { screenWords } from './words.ts';

const standingOpen = signal(false);

const opener = (sheet: { value: boolean }) => (): void => {
  sheet.value = true;
};

export function TopBar(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { depot } = playerAt(board, model.seat.value ?? awaitedSeat(board) ?? 0);
  return (
    <TopBarFrame
      feed={model.feed}
      progress={<strong class="round">{screenWords.round(board.round, board.rounds)}</strong>}
      centre={<DepotRow depot={depot} />}
      status={null}
      hasEnded={board.ending !== undefined}
      menu={
        <>
          {model.player.value !== undefined && !board.ending && (
            <Button onClick={opener(ordersOpen)}>{orderWords.title}</Button>
          )}
          <Concede />
        </>
      }
    />
  );
}

export function Sidebar(): JSX.Element {
  return (
    <>
      <MissionPanel />
      <Players />
      {useModel().feed.viewMode !== 'broadcast' && (
        <Button keys="I" onClick={opener(cardsOpen)}>
          {playerWords.cards}
        </Button>
      )}
    </>
  );
}

/** On a small screen: the goal or the scores, which open all that the sidebar would show. */
export function Strip(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const scored = board.mode === 'cooperative' ? [] : [...board.players.keys()];
  return (
    <div class="strip">
      <Button class="grow" hint={screenWords.standing} onClick={opener(standingOpen)}>
        <GoalParts />
        {scored.map((seat) => (
          <span
            key={seat}
            class={`row ${seat === model.seat.value ? 'act-text' : ''}`}
            role="img"
            aria-label={playerWords.score(model.nameOf(seat), scoreOf(board, seat))}
          >
            <AvatarBadge figure={model.avatarOf(seat)} />
            <b>{scoreOf(board, seat)}</b>
          </span>
        ))}
        <span aria-hidden="true">›</span>
      </Button>
      <Button class="square" label={playerWords.cards} keys="I" onClick={opener(cardsOpen)}>
        <Icon outline={ICONS.card} />
      </Button>
    </div>
  );
}

export function StandingSheet(): JSX.Element {
  return (
    <Sheet title={screenWords.standing} open={standingOpen}>
      <MissionPanel />
      <Players />
      <GameLog />
    </Sheet>
  );
}
