import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { ChatPanel } from '#client/app/chat/chat-panel.tsx';
import type { Feed } from '#client/app/feed.ts';
import { announce, warn } from '#client/app/toasts.tsx';
import type { Fact } from '#shared/virus/facts.ts';
import { pressKey } from './gestures/taps.ts';
import { Model, ModelContext } from './model.ts';
import { Dock } from './panels/dock.tsx';
import { Ledger } from './panels/ledger.tsx';
import { Log } from './panels/log.tsx';
import { MapView } from './panels/map-view.tsx';
import { Mission } from './panels/mission.tsx';
import { Team } from './panels/team.tsx';
import { TopBar } from './panels/top-bar.tsx';
import { Tray } from './panels/tray.tsx';
import { SpyBar } from './spy/spy-bar.tsx';
import { factText } from './wording/log.ts';

const HEADLINES: readonly Fact['type'][] = [
  'wayOpened',
  'clueShown',
  'cluesCancelled',
  'clueHidden',
  'claimed',
  'tokenPlaced',
  'tokenRemoved',
  'antidoteAppeared',
  'heroOut',
  'infectionChecked',
];

/** Nobody reads the log under the clock, so big news and one's own wounds are called out. */
function callOut(model: Model, facts: readonly Fact[]): void {
  const texts = (chosen: readonly Fact[]): string =>
    chosen.map((fact) => factText(fact, model.nameOf)).join(' ');
  const wounds = facts.filter(
    (one) => one.type === 'wounded' && one.seat === model.hero.value?.seat,
  );
  const headlines = facts.filter(({ type }) => HEADLINES.includes(type));
  const grim = headlines.some(
    (fact) => fact.type === 'tokenRemoved' || (fact.type === 'heroOut' && fact.status !== 'left'),
  );
  if (wounds.length > 0 || grim) warn(texts([...wounds, ...headlines]));
  else if (headlines.length > 0) announce(texts(headlines));
}

export function Screen({ feed }: { feed: Feed }): JSX.Element {
  const model = useMemo(() => new Model(feed), [feed]);
  useEffect(() => model.run(), [model]);
  useEffect(() => model.news.subscribe((facts) => callOut(model, facts)), [model]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => pressKey(model, event);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [model]);

  const shopping = model.prompt.value?.kind === 'shop';
  return (
    <ModelContext.Provider value={model}>
      <main class={`virus ${feed.stance} ${shopping ? 'shopping' : ''}`}>
        <TopBar />
        <aside class="briefing">
          <Mission />
          <Team />
          <Ledger />
        </aside>
        <MapView />
        <aside class="desk">
          <SpyBar />
          <Dock />
          {feed.chat?.open.value ? <ChatPanel feed={feed} chat={feed.chat} closable /> : <Log />}
        </aside>
        <Tray />
      </main>
    </ModelContext.Provider>
  );
}
