import type { ComponentChildren, JSX } from 'preact';
import { KeysButton } from '#client/shell/table/keys.tsx';
import { TableMenu } from '#client/shell/table/menu.tsx';
import { PauseButton } from '#client/shell/table/pause.tsx';
import { MuteButton } from '#client/shell/table/settings.tsx';
import type { Feed } from '../feed.ts';
import { compact } from '../preferences.ts';

interface TopBarProps {
  feed: Feed;
  /** At the left, in the middle, and at the right before the table's own buttons. */
  progress: ComponentChildren;
  centre: ComponentChildren;
  status: ComponentChildren;
  /** Where there is room, a game with a clock has Pause outside the menu. */
  showsPause?: boolean;
  hasEnded: boolean;
  /** What the game adds to the menu. */
  menu: ComponentChildren;
}

export function TopBarFrame({ feed, showsPause, hasEnded, ...slots }: TopBarProps): JSX.Element {
  const [isSmall, isInteractive] = [compact.value, feed.viewMode !== 'broadcast'];
  const isPauseInMenu = isSmall || !showsPause;
  return (
    <header class="top-bar">
      <div class="progress">{slots.progress}</div>
      {slots.centre}
      <div class="status">
        {slots.status}
        {!isSmall && isInteractive && <KeysButton square />}
        {isInteractive && <MuteButton />}
        {!isPauseInMenu && <PauseButton feed={feed} />}
        {/* Made anew at the end, it closes, and so does not cover the result. */}
        <TableMenu key={hasEnded} feed={feed}>
          {isPauseInMenu && (
            <div class="row even">
              <PauseButton feed={feed} />
              {isSmall && <KeysButton />}
            </div>
          )}
          {slots.menu}
        </TableMenu>
      </div>
    </header>
  );
}
