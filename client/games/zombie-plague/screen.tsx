import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ChatPanel } from '#client/app/chat/chat-panel.tsx';
import type { Feed } from '#client/app/feed.ts';
import { compact } from '#client/app/preferences.ts';
import { listenToKeys } from '#client/app/shortcuts.ts';
import { KeysSheet } from '#client/app/table/keys.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { obeyKey } from './gestures/keyboard.ts';
import { Model, ModelContext } from './model.ts';
import { Dock } from './panels/dock.tsx';
import { Goals } from './panels/goals.tsx';
import { Log } from './panels/log.tsx';
import { MapView } from './panels/map-view.tsx';
import { Pad } from './panels/pad.tsx';
import { Report } from './panels/report.tsx';
import { Roster } from './panels/roster.tsx';
import { Strip } from './panels/strip.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { playSounds } from './show/sounds.ts';

function Layout({ feed }: { feed: Feed }): JSX.Element {
  const [small, chatting] = [compact.value, feed.chat?.open.value];
  return (
    <main class={`zombie-plague ${feed.stance} ${small ? 'compact' : 'wide'}`}>
      <h1 class="spoken">{words.screen.title}</h1>
      <TopBar />
      {small ? (
        <Strip />
      ) : (
        <div class="briefing">
          <Goals />
          <Roster />
        </div>
      )}
      <MapView />
      <div class="desk">
        <Dock />
        {feed.chat && chatting && <ChatPanel feed={feed} chat={feed.chat} closable />}
        {!chatting && !small && <Report />}
        {!chatting && !small && <Log />}
        <Pad />
      </div>
      <KeysSheet list={words.keys} />
    </main>
  );
}

export function Screen({ feed }: { feed: Feed }): JSX.Element {
  const model = useMemo(() => new Model(feed), [feed]);
  useEffect(() => {
    const stops = [
      playSounds(model),
      listenToKeys(model.feed, (event) => obeyKey(model, event)),
      model.run(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [model]);
  return (
    <ModelContext.Provider value={model}>
      <Layout key={model} feed={feed} />
    </ModelContext.Provider>
  );
}
