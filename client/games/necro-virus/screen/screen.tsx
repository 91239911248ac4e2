import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { listenToKeys } from '#client/kit/controls/shortcuts.ts';
import type { Feed } from '#client/kit/feed.ts';
import { DockPanel } from '#client/kit/screen/dock.tsx';
import { ScreenFrame } from '#client/kit/screen/screen.tsx';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import { Coach } from '../advice/coach.tsx';
import { playheadOf } from '../effects/playhead.ts';
import { playSounds } from '../effects/sounds.ts';
import { EndingPanel } from '../ending/ending.tsx';
import { Commentary, GameLog } from '../log/log.tsx';
import { TownMap } from '../map/town-map.tsx';
import type { NecroVirusTypes } from '../model.ts';
import { Model, ModelProvider, useModel } from '../model.ts';
import { PlanPanel } from '../plans/plan-panel.tsx';
import { selectionOf } from '../plans/selection.ts';
import { handleKey } from '../plans/taps.ts';
import { freshCallsOf } from '../players/calls.tsx';
import { CardsSheet } from '../players/players.tsx';
import { OrdersSheet } from '../prompts/orders.tsx';
import { PromptPanel } from '../prompts/prompt-panel.tsx';
import { TurnPanel, WaitingPanel } from '../turn/turn-panel.tsx';
import { Sidebar, StandingSheet, Strip, TopBar } from './bars.tsx';
import { keyWords, screenWords } from './words.ts';

/** The one thing that most needs the player now, and its kind. */
function contentOf(model: Model): [string, JSX.Element] {
  const [prompt, tile, seat] = [
    model.prompt.value,
    selectionOf(model).tile.value,
    model.player.value,
  ];
  if (prompt) return ['prompt', <PromptPanel key="panel" prompt={prompt} />];
  if (tile !== undefined) return ['plan', <PlanPanel key="panel" tile={tile} />];
  if (model.board.value.ending) return ['ending', <EndingPanel key="panel" />];
  return model.isMoving.value && seat !== undefined
    ? ['turn', <TurnPanel key="panel" seat={seat} />]
    : ['waiting', <WaitingPanel key="panel" />];
}

function Dock(): JSX.Element {
  const model = useModel();
  const [[kind, content], { survivor, tile }] = [contentOf(model), selectionOf(model)];
  return (
    <DockPanel
      label={screenWords.dock}
      class={`dock-${kind}`}
      panelKey={[kind, model.board.value.moves, survivor.value?.id, tile.value].join()}
    >
      {content}
    </DockPanel>
  );
}

function run(model: Model): Stop {
  return stopAll(
    playSounds(model),
    freshCallsOf(model).run(),
    listenToKeys(model.feed, (event) => handleKey(model, event)),
    playheadOf(model).follow(model.feed.news, (fact) => model.prediction.hasShown(fact)),
  );
}

export function NecroVirusScreen({ feed }: { feed: Feed<NecroVirusTypes> }): JSX.Element {
  return (
    <ModelProvider model={useMemo(() => new Model(feed), [feed])} run={run}>
      <ScreenFrame
        feed={feed}
        class="necro-virus"
        title={screenWords.title}
        topBar={<TopBar />}
        sidebar={<Sidebar />}
        strip={<Strip />}
        board={<TownMap />}
        dock={
          <>
            <Coach />
            <Dock />
          </>
        }
        commentary={<Commentary />}
        log={<GameLog />}
        keys={keyWords}
      />
      <StandingSheet />
      <CardsSheet />
      <OrdersSheet />
    </ModelProvider>
  );
}
