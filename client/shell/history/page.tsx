import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { type FinishedGame, HISTORY_PAGE, type RecordLine } from '#shared/table/player.ts';
import { messageOf, warnOf } from '../connection/api.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import { Hub, Panel } from '../pages/hub.tsx';
import { Loading, Notice } from '../pages/notice.tsx';
import { callAsPlayer } from '../player/player.ts';
import { Devices } from './devices.tsx';
import { FinishedList } from './finished-list.tsx';
import { PlayerRecord } from './record.tsx';
import { historyWords } from './words.ts';

const ROUTE = 'player/history';

export function HistoryPage(): JSX.Element {
  const [erasures, setErasures] = useState(0);
  const { value, error } = useLoaded(
    () =>
      Promise.all([
        callAsPlayer<{ games: FinishedGame[] }>(ROUTE),
        callAsPlayer<{ record: RecordLine[] }>('player/record'),
      ]),
    erasures,
  );
  if (error) return <Notice title={historyWords.title}>{messageOf(error)}</Notice>;
  if (!value) return <Loading />;
  const [{ games }, { record }] = value;
  const erase = (): Promise<void> =>
    callAsPlayer(`${ROUTE}/erase`, {}).then(() => {
      setErasures(erasures + 1);
      announce(historyWords.erased);
    }, warnOf);
  return (
    <Hub kind={historyWords.kind} title={historyWords.title}>
      <div class="stack">
        <Panel title={historyWords.finished}>
          {games.length === 0 && <p class="muted">{historyWords.none}</p>}
          <FinishedList latest={games} route={games.length === HISTORY_PAGE && ROUTE} />
        </Panel>
      </div>
      <div class="stack">
        <Panel title={historyWords.record} class="first">
          <PlayerRecord record={record} />
        </Panel>
        <Devices />
        <Panel title={historyWords.erasing}>
          <p class="muted">{historyWords.eraseDetail}</p>
          <ArmedButton price={historyWords.erasePrice} onClick={erase}>
            {historyWords.erase}
          </ArmedButton>
        </Panel>
      </div>
    </Hub>
  );
}
