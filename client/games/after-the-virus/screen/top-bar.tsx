import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { compact } from '#client/kit/preferences.ts';
import { TopBarFrame } from '#client/kit/screen/top-bar.tsx';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import { GameLog } from '../log/log.tsx';
import { Wave } from '../missions/goal.tsx';
import { useModel } from '../model.ts';
import { selectionOf } from '../moves/selection.ts';
import { Wounds } from '../players/portraits.tsx';
import { Concede } from '../turn/concede.tsx';
import { screenWords } from './words.ts';

const logOpen = signal(false);

/** A small screen has no room for the log, so the menu opens it. */
export function LogSheet(): JSX.Element {
  return (
    <Sheet title={screenWords.log} open={logOpen}>
      <GameLog />
    </Sheet>
  );
}

export function TopBar(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const player = playerAt(board, selectionOf(model).viewed.value);
  const isOnePlayer = board.phase !== 'choosing' && model.feed.viewMode !== 'broadcast';
  const openLog = (): void => {
    logOpen.value = true;
  };
  return (
    <TopBarFrame
      feed={model.feed}
      progress={
        <strong class="turn">
          {screenWords.turn(board.turn, MISSIONS[board.mission].deadline)}
        </strong>
      }
      centre={
        <div class="row vitals">
          {isOnePlayer && (
            <>
              <Wave player={player} />
              <Wounds player={player} />
            </>
          )}
        </div>
      }
      status={null}
      hasEnded={board.ending !== undefined}
      menu={
        <>
          {compact.value && <Button onClick={openLog}>{screenWords.log}</Button>}
          <Concede />
        </>
      }
    />
  );
}
