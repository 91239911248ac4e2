import type { ComponentChildren, JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { ChatButton } from '#client/shell/chat/chat-button.tsx';
import { cameraWords } from './words.ts';

interface MapToolsProps {
  feed: Feed;
  /** Given while the picture lags behind the board. */
  onSkip?(): void;
  /** Whether the table has another seat to talk to. */
  hasCompany: boolean;
  children: ComponentChildren;
}

/** The buttons in the map's corner. */
export function MapToolbar({
  feed,
  onSkip,
  hasCompany,
  children,
}: MapToolsProps): JSX.Element | null {
  if (feed.viewMode === 'broadcast') return null;
  const { chat } = feed;
  const hasListeners = hasCompany || !!feed.table.value?.watching || !!chat?.lines.value.length;
  return (
    <div class="map-tools">
      {onSkip && <Button onClick={onSkip}>{cameraWords.skip}</Button>}
      {children}
      {chat && hasListeners && <ChatButton feed={feed} chat={chat} />}
    </div>
  );
}
