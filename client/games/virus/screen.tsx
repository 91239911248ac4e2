import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ChatPanel } from '#client/app/chat/chat-panel.tsx';
import type { Feed } from '#client/app/feed.ts';
import { compact } from '#client/app/preferences.ts';
import { listenToKeys } from '#client/app/shortcuts.ts';
import { KeysSheet } from '#client/app/table/keys.tsx';
import { words } from '#client/wording/virus.ts';
import { obeyKey } from './gestures/keyboard.ts';
import { Model, ModelContext } from './model.ts';
import { Dock } from './panels/dock.tsx';
import { HintPanel } from './panels/hint.tsx';
import { Ledger } from './panels/ledger.tsx';
import { Log } from './panels/log.tsx';
import { MapView } from './panels/map-view.tsx';
import { Mission } from './panels/mission.tsx';
import { giveUsualOrders } from './panels/orders.tsx';
import { Team } from './panels/team.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Tray } from './panels/tray.tsx';
import { Vitals } from './panels/vitals.tsx';
import { callOut } from './show/call-outs.ts';
import { playSounds } from './show/cues.ts';
import { ScreenFlash } from './show/screen-flash.tsx';
import { SpyBar } from './spy/spy-bar.tsx';
import { Coach } from './training/coach.tsx';

function Layout({ model }: { model: Model }): JSX.Element {
  const { feed } = model;
  // Skill cards need as much room as the shop.
  const shopping = useComputed(
    () => model.prompt.value?.kind === 'shop' || model.board.value.skillOffers.length > 0,
  ).value;
  const isBoss = useComputed(() => model.bossPlayer.value !== undefined).value;
  const [small, chatting] = [compact.value, feed.chat?.open.value];
  return (
    <main
      class={`virus ${feed.stance} ${small ? 'compact' : 'wide'} ${shopping ? 'shopping' : ''}`}
    >
      <h1 class="spoken">{words.screen.title}</h1>
      <TopBar />
      {small ? (
        <Vitals />
      ) : (
        <div class="briefing">
          <Mission />
          <Team />
          <Ledger />
        </div>
      )}
      <MapView />
      <div class="desk">
        <SpyBar />
        <Coach />
        <HintPanel />
        <Dock />
        {feed.chat && chatting && <ChatPanel feed={feed} chat={feed.chat} closable />}
        {!chatting && !small && <Log />}
      </div>
      <Tray />
      <ScreenFlash />
      <KeysSheet list={isBoss ? words.keys.bossList : words.keys.list} />
    </main>
  );
}

export function Screen({ feed }: { feed: Feed }): JSX.Element {
  const model = useMemo(() => new Model(feed), [feed]);
  useEffect(() => {
    model.timeline.onSkipped = (facts) => callOut(model, facts);
    const stops = [
      model.timeline.onBeat((beat) => callOut(model, beat)),
      playSounds(model),
      listenToKeys(model.feed, (event) => obeyKey(model, event)),
      model.run(),
    ];
    return () => {
      model.timeline.onSkipped = undefined;
      for (const stop of stops) stop();
    };
  }, [model]);
  const seated = feed.seat.value !== undefined;
  useEffect(() => giveUsualOrders(model), [model, seated]);
  return (
    <ModelContext.Provider value={model}>
      <Layout key={model} model={model} />
    </ModelContext.Provider>
  );
}
