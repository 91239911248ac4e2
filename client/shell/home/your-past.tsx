import type { JSX } from 'preact';
import type { FinishedGame } from '#shared/table/player.ts';
import { FinishedRow } from '../history/finished-row.tsx';
import { Link } from '../link.tsx';
import { homeWords } from './words.ts';

export function YourPast({ games }: { games: readonly FinishedGame[] }): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <section class="yours" aria-label={homeWords.finished}>
      <header class="row">
        <h2 class="grow">{homeWords.finished}</h2>
        <Link to="history">{homeWords.history}</Link>
      </header>
      <ul>
        {games.map((game) => (
          <FinishedRow key={game.watchId} game={game} />
        ))}
      </ul>
    </section>
  );
}
