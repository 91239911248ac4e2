import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { DailyView } from '#shared/table/daily.ts';
import { useManifest } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import { usePolled } from '../connection/use-polled.ts';
import { resultWords } from '../history/result-words.ts';
import { dealWords } from '../home/deal-words.ts';
import { homeWords } from '../home/words.ts';
import { Link } from '../link.tsx';
import { Hub, Panel } from '../pages/hub.tsx';
import { Loading, Notice } from '../pages/notice.tsx';
import { callAsPlayer } from '../player/player.ts';
import { playDailySolo } from '../player/seats.ts';
import { DailyResult } from './result.tsx';
import { dailyWords } from './words.ts';

function Board({
  game,
  board: { seats, games, rows },
}: {
  game: string;
  board: DailyView['boards'][number];
}): JSX.Element {
  const { headings } = dailyWords;
  return (
    <>
      <table aria-label={dailyWords.team(seats)}>
        <thead>
          <tr>
            <th>{headings.place}</th>
            <th class="words">
              <b class="act-text">{dailyWords.team(seats)}</b>
            </th>
            <th>{headings.score}</th>
            <th>
              <span class="spoken">{resultWords.replay}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ place, names, mine, help, score, entry }, row) => (
            <tr key={entry ?? row} class={mine ? 'mine' : ''}>
              <td>{place}</td>
              <td class="words">
                <bdi>{dailyWords.who(names, mine === true)}</bdi>{' '}
                <small>{dailyWords.help(help)}</small>
              </td>
              <td>
                <b>{score}</b>
              </td>
              <td>{entry && <Link to={`daily/${game}/${entry}`}>{resultWords.replay}</Link>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {games > rows.length && <small>{dailyWords.more(games - rows.length)}</small>}
    </>
  );
}

function Day({
  game,
  view,
  refresh,
}: {
  game: string;
  view: DailyView;
  refresh(): void;
}): JSX.Element {
  const manifest = useManifest(game);
  const { day, streak, attempt, boards } = view;
  return (
    <Hub kind={manifest.words.title} title={dealWords.name({ day }, manifest.words)}>
      <div class="stack">
        <Panel title={dailyWords.yours}>
          {attempt?.result ? (
            <DailyResult key={day} game={game} view={view} onNamed={refresh} />
          ) : (
            <>
              <p>{attempt ? dailyWords.underWay : dailyWords.notPlayed}</p>
              {streak > 0 && <b class="good-text">{dailyWords.streak(streak)}</b>}
              {attempt ? (
                <Link to={`t/${attempt.watchId}`} class="button primary">
                  {homeWords.goBack}
                </Link>
              ) : (
                <Button class="primary" onClick={() => playDailySolo(manifest)}>
                  {dailyWords.play}
                </Button>
              )}
            </>
          )}
          <small>{dealWords.terms({ day })}</small>
        </Panel>
      </div>
      <div class="stack">
        <Panel title={dailyWords.board}>
          {boards.length === 0 && <p class="muted">{dailyWords.empty}</p>}
          {boards.map((board) => (
            <Board key={board.seats} game={game} board={board} />
          ))}
          {boards.length > 0 && !attempt?.result && <small>{dailyWords.replaysLater}</small>}
        </Panel>
      </div>
    </Hub>
  );
}

export function DailyPage({ game }: { game: string }): JSX.Element {
  const {
    value: view,
    error,
    refresh,
  } = usePolled(() => callAsPlayer<DailyView>(`daily/${game || 'none'}`));
  if (view) return <Day game={game} view={view} refresh={refresh} />;
  return error ? <Notice title={dailyWords.board}>{messageOf(error)}</Notice> : <Loading />;
}
