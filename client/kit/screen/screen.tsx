import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ChatPanel } from '#client/shell/chat/chat-panel.tsx';
import { replayWords } from '#client/shell/replay/words.ts';
import { KeysSheet } from '#client/shell/table/keys.tsx';
import { AllDim } from '../controls/controls.tsx';
import type { Feed } from '../feed.ts';
import { hasPlayed } from '../newcomer.ts';
import { compact } from '../preferences.ts';
import { MissedSheet } from './missed.tsx';

interface ScreenProps {
  feed: Feed;
  /** The game's id, and any other class that its style sheet goes by. */
  class: string;
  title: string;
  topBar: ComponentChildren;
  /** The column at the left, and the row that takes its place on a small screen. */
  sidebar: ComponentChildren;
  strip: ComponentChildren;
  /** The map, or a table of cards. */
  board: ComponentChildren;
  /** The column at the right, from the top. The open chat takes the log's place. */
  dock: ComponentChildren;
  overLog?: ComponentChildren;
  log: ComponentChildren;
  underLog?: ComponentChildren;
  /** What a broadcast has in place of the log. */
  commentary: ComponentChildren;
  keys: Parameters<typeof KeysSheet>[0]['list'];
  /** Anything else, such as a tray along the foot. */
  children?: ComponentChildren;
}

/** The frame of every game. A game's style sheet gives the grid its sizes. */
export function ScreenFrame({ feed, ...slots }: ScreenProps): JSX.Element {
  const [isSmall, isChatting] = [compact.value, feed.chat?.open.value];
  useEffect(() => {
    if (feed.viewMode === 'playing') hasPlayed.value = true;
  }, [feed]);
  const whyAllDim = feed.viewMode === 'replay' ? replayWords.onlyWatching : undefined;
  return (
    <main class={`game-screen ${slots.class} ${feed.viewMode} ${isSmall ? 'compact' : 'wide'}`}>
      <h1 class="spoken">{slots.title}</h1>
      {slots.topBar}
      {isSmall ? slots.strip : <div class="sidebar">{slots.sidebar}</div>}
      {slots.board}
      {feed.viewMode === 'broadcast' && slots.commentary}
      <div class="dock-column">
        <AllDim.Provider value={whyAllDim}>{slots.dock}</AllDim.Provider>
        {feed.chat && isChatting && <ChatPanel feed={feed} chat={feed.chat} closable />}
        {!isChatting && !isSmall && slots.overLog}
        {!isChatting && !isSmall && slots.log}
        {slots.underLog}
      </div>
      <AllDim.Provider value={whyAllDim}>{slots.children}</AllDim.Provider>
      {feed.missed.value && <MissedSheet feed={feed} log={slots.log} />}
      <KeysSheet list={slots.keys} />
    </main>
  );
}
