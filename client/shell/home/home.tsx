import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { useMovedButtonGuard } from '#client/kit/controls/moved-buttons.ts';
import type { FrontPage } from '#shared/table/player.ts';
import { useCatalogue } from '../catalogue.tsx';
import { usePolled } from '../connection/use-polled.ts';
import { callAsPlayer } from '../player/player.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { replayWords } from '../replay/words.ts';
import { addressOf } from '../router.ts';
import { AlsoHere, FirstGame, OtherGame } from './games.tsx';
import { MovedSeats } from './moved-seats.tsx';
import { PublicTables } from './public-tables.tsx';
import { homeWords } from './words.ts';
import { YourGames } from './your-games.tsx';

export function Home(): JSX.Element {
  const [first, ...others] = useCatalogue();
  const { value: lists, error } = usePolled(() => callAsPlayer<FrontPage>('front-page'));
  const tableLists = useRef<HTMLDivElement>(null);
  useMovedButtonGuard(tableLists);
  return (
    <main class="home">
      <AlsoHere manifests={others} />
      <div class="home-offers stack">
        <h1>
          <Icon outline={first.icon} />
          <span>
            {homeWords.title((text) => (
              <em>{text}</em>
            ))}
          </span>
        </h1>
        <StorageWarning />
        <MovedSeats tables={lists?.yours ?? []} />
        <FirstGame manifest={first} />
        <div class="row links">
          <a href={addressOf('rules')}>{homeWords.rules}</a>
          <a href={addressOf('replay')}>{replayWords.open}</a>
        </div>
      </div>
      {others.map((manifest) => (
        <OtherGame key={manifest.id} manifest={manifest} />
      ))}
      <div class="table-lists" ref={tableLists}>
        <YourGames tables={lists?.yours ?? []} />
        <PublicTables tables={lists?.listed} error={error} />
      </div>
      <footer class="muted">
        <p>{first.words.credit}</p>
        <p>
          {homeWords.iconCredit(
            (text) => (
              <a href="https://game-icons.net">{text}</a>
            ),
            (text) => (
              <a href="https://creativecommons.org/licenses/by/3.0/">{text}</a>
            ),
          )}
        </p>
      </footer>
    </main>
  );
}
