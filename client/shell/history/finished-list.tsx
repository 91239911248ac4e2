import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { distinct } from '#shared/lists.ts';
import type { GroupResult } from '#shared/table/groups.ts';
import { HISTORY_PAGE } from '#shared/table/player.ts';
import { warnOf } from '../connection/api.ts';
import { callAsPlayer } from '../player/player.ts';
import { FinishedRow } from './finished-row.tsx';
import { resultWords } from './result-words.ts';

interface FinishedListProps {
  latest: readonly GroupResult[];
  /** Where the older ones are, if there may be any. */
  route: string | false;
}

export function FinishedList({ latest, route }: FinishedListProps): JSX.Element {
  const [loaded, setLoaded] = useState({ games: [] as GroupResult[], isAll: false });
  const games = distinct([...latest, ...loaded.games], ({ watchId }) => watchId);
  const last = games.at(-1);
  const loadOlder = (): Promise<void> =>
    callAsPlayer<{ games: GroupResult[] }>(
      `${route}?before=${last?.endedAt}_${last?.watchId}`,
    ).then(
      (page) =>
        setLoaded({ games: [...games, ...page.games], isAll: page.games.length < HISTORY_PAGE }),
      warnOf,
    );
  return (
    <>
      <ul>
        {games.map((game) => (
          <FinishedRow key={game.watchId} game={game} />
        ))}
      </ul>
      {route && !loaded.isAll && <Button onClick={loadOlder}>{resultWords.older}</Button>}
    </>
  );
}
