import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { listenToKeys } from '#client/kit/controls/shortcuts.ts';
import type { Feed } from '#client/kit/feed.ts';
import { ScreenFrame } from '#client/kit/screen/screen.tsx';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import { Coach } from '../advice/coach.tsx';
import { handleKey } from '../controls/keyboard.ts';
import { Pad } from '../controls/pad.tsx';
import { selectionOf } from '../controls/selection.ts';
import { keyWords } from '../controls/words.ts';
import { runPlayhead } from '../effects/playhead.ts';
import { playSounds } from '../effects/sounds.ts';
import { Goals } from '../goals/goals-panel.tsx';
import { freshCallsOf } from '../humans/calls.tsx';
import { Roster } from '../humans/roster.tsx';
import { Commentary } from '../log/commentary.tsx';
import { reportOf } from '../log/latest-report.ts';
import { GameLog } from '../log/log.tsx';
import { Report } from '../log/report.tsx';
import { HouseMap } from '../map/house-map.tsx';
import type { ZombiePlagueTypes } from '../model.ts';
import { Model, ModelProvider } from '../model.ts';
import { Dock } from './dock.tsx';
import { Strip } from './strip.tsx';
import { TopBar } from './top-bar.tsx';
import { screenWords } from './words.ts';

function run(model: Model): Stop {
  return stopAll(
    playSounds(model),
    listenToKeys(model.feed, (event) => handleKey(model, event)),
    reportOf(model).run(),
    freshCallsOf(model).run(),
    runPlayhead(model),
    selectionOf(model).run(),
  );
}

export function ZombiePlagueScreen({ feed }: { feed: Feed<ZombiePlagueTypes> }): JSX.Element {
  return (
    <ModelProvider model={useMemo(() => new Model(feed), [feed])} run={run}>
      <ScreenFrame
        feed={feed}
        class="zombie-plague"
        title={screenWords.title}
        topBar={<TopBar />}
        sidebar={
          <>
            <Goals />
            <Roster />
          </>
        }
        strip={<Strip />}
        board={<HouseMap />}
        dock={
          <>
            <Coach />
            <Dock />
          </>
        }
        commentary={<Commentary />}
        overLog={<Report />}
        log={<GameLog />}
        underLog={<Pad />}
        keys={keyWords}
      />
    </ModelProvider>
  );
}
