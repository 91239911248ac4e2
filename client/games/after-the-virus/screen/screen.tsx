import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { listenToKeys } from '#client/kit/controls/shortcuts.ts';
import type { Feed } from '#client/kit/feed.ts';
import { ScreenFrame } from '#client/kit/screen/screen.tsx';
import { onChange, type Stop, stopAll } from '#client/kit/subscriptions.ts';
import { Coach } from '../advice/coach.tsx';
import { runEffects } from '../effects/effects.ts';
import { Commentary, GameLog } from '../log/log.tsx';
import { BriefingSheet } from '../missions/goal.tsx';
import { type AfterTheVirusTypes, Model, ModelProvider } from '../model.ts';
import { listenToDrops } from '../moves/drops.ts';
import { handleKey } from '../moves/keyboard.ts';
import { selectionOf } from '../moves/selection.ts';
import { freshCallsOf } from '../players/calls.tsx';
import { Piles } from '../table/piles.tsx';
import { CardTable } from '../table/tableau.tsx';
import { Dock } from './dock.tsx';
import { Sidebar, Strip } from './standing.tsx';
import { LogSheet, TopBar } from './top-bar.tsx';
import { keyWords, screenWords } from './words.ts';

function run(model: Model): Stop {
  const showOwnCards = (): void => {
    if (model.player.peek() !== undefined) selectionOf(model).opened.value = undefined;
  };
  return stopAll(
    runEffects(model),
    freshCallsOf(model).run(),
    listenToKeys(model.feed, (event) => handleKey(model, event)),
    listenToDrops(model),
    onChange(() => model.board.value.turn, showOwnCards),
  );
}

export function AfterTheVirusScreen({ feed }: { feed: Feed<AfterTheVirusTypes> }): JSX.Element {
  return (
    <ModelProvider model={useMemo(() => new Model(feed), [feed])} run={run}>
      <ScreenFrame
        feed={feed}
        class="after-the-virus"
        title={screenWords.title}
        topBar={<TopBar />}
        sidebar={<Sidebar />}
        strip={<Strip />}
        board={<CardTable />}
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
      <Piles />
      <BriefingSheet />
      <LogSheet />
    </ModelProvider>
  );
}
