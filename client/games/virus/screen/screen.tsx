import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { listenToKeys } from '#client/kit/controls/shortcuts.ts';
import type { Feed } from '#client/kit/feed.ts';
import { compact } from '#client/kit/preferences.ts';
import { ScreenFrame } from '#client/kit/screen/screen.tsx';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange, stopAll } from '#client/kit/subscriptions.ts';
import { hidesTools, noteFirstGameOver } from '../advice/first-game.tsx';
import { HintPanel } from '../advice/hint.tsx';
import { Commentary } from '../broadcast/commentary.tsx';
import { SpyBar } from '../clues/spy-bar.tsx';
import { keyWords } from '../controls/key-words.ts';
import { handleKey } from '../controls/keyboard.ts';
import { selectionOf } from '../controls/selection.ts';
import { Ledger } from '../creatures/ledger.tsx';
import { callOut } from '../effects/call-outs.ts';
import { playSounds } from '../effects/cues.ts';
import { playheadOf, runPlayhead } from '../effects/playhead.ts';
import { ScreenFlash } from '../effects/screen-flash.tsx';
import { playAmbience } from '../effects/tension.ts';
import { unmaskingOf } from '../ending/unmasking.ts';
import { Team } from '../heroes/team.tsx';
import { Vitals } from '../heroes/vitals.tsx';
import { GameLog } from '../log/log.tsx';
import { LabMap } from '../map/lab-map.tsx';
import { Mission } from '../mission/mission.tsx';
import type { VirusTypes } from '../model.ts';
import { Model, ModelProvider, useModel } from '../model.ts';
import { watchedThrowOf } from '../throw/watched-throw.tsx';
import { recapOf } from '../turn/recap-panel.tsx';
import { giveUsualOrders } from '../turn/standing-orders.tsx';
import { turnClockOf } from '../turn/turn-clock.ts';
import { Coach } from '../variants/training/coach.tsx';
import { Dock } from './dock.tsx';
import { TopBar } from './top-bar.tsx';
import { Tray } from './tray.tsx';
import { screenWords } from './words.ts';

function run(model: Model): Stop {
  const playhead = playheadOf(model);
  return stopAll(
    playhead.onBeat((beat) => callOut(model, beat)),
    playhead.onSkipped((facts) => callOut(model, facts)),
    playSounds(model),
    listenToKeys(model.feed, (event) => handleKey(model, event)),
    runPlayhead(model),
    selectionOf(model).run(),
    turnClockOf(model).run(),
    watchedThrowOf(model).run(),
    unmaskingOf(model).run(),
    playAmbience(model),
    noteFirstGameOver(model),
    // On a phone the chat stands in place of the cards and the actions.
    onChange(
      () => model.board.value.phase,
      (phase) => {
        if (phase === 'countdown' && compact.peek() && model.feed.chat)
          model.feed.chat.open.value = false;
      },
    ),
  );
}

function Layout(): JSX.Element {
  const model = useModel();
  // Skill cards need as much room as the shop.
  const isShopping = useComputed(
    () =>
      (model.prompt.value?.kind === 'shop' && !recapOf(model).isShown.value) ||
      model.board.value.skillOffers.length > 0,
  ).value;
  const hasNoTools = useComputed(() => hidesTools(model)).value;
  const isBoss = useComputed(() => model.bossPlayer.value !== undefined).value;
  const isSeated = useComputed(() => model.seat.value !== undefined).value;
  useEffect(() => giveUsualOrders(model), [model, isSeated]);
  return (
    <ScreenFrame
      feed={model.feed}
      class={`virus ${isShopping ? 'shopping' : ''} ${hasNoTools ? 'no-tools' : ''}`}
      title={screenWords.title}
      topBar={<TopBar />}
      sidebar={
        <>
          <Mission />
          <Team />
          <Ledger />
        </>
      }
      strip={<Vitals />}
      board={<LabMap />}
      dock={
        <>
          <SpyBar />
          <Coach />
          <HintPanel />
          <Dock />
        </>
      }
      log={<GameLog />}
      commentary={<Commentary />}
      keys={isBoss ? keyWords.bossList : keyWords.list}
    >
      <Tray />
      <ScreenFlash />
    </ScreenFrame>
  );
}

export function VirusScreen({ feed }: { feed: Feed<VirusTypes> }): JSX.Element {
  return (
    <ModelProvider model={useMemo(() => new Model(feed), [feed])} run={run}>
      <Layout />
    </ModelProvider>
  );
}
