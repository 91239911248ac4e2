import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { FrontPage } from '#shared/table/player.ts';
import { useCatalogue } from '../catalogue.tsx';
import { Icon } from '../controls.tsx';
import { callAsPlayer } from '../player.ts';
import { addressOf } from '../router.ts';
import { StorageWarning } from '../storage-warning.tsx';
import { usePolled } from '../use-polled.ts';
import { AlsoHere, FirstGame, OtherGame } from './games.tsx';
import { PublicTables } from './public-tables.tsx';
import { YourGames } from './your-games.tsx';

export function Home(): JSX.Element {
  const [first, ...others] = useCatalogue();
  const { value: lists, error } = usePolled(() => callAsPlayer<FrontPage>('front-page'));
  return (
    <main class="home">
      <AlsoHere covers={others} />
      <div class="home-offers stack">
        <h1>
          <Icon outline={first.icon} />
          <span>
            {words.home.title((text) => (
              <em>{text}</em>
            ))}
          </span>
        </h1>
        <StorageWarning />
        <FirstGame cover={first} />
        <div class="row links">
          <a href={addressOf('rules')}>{words.home.rules}</a>
          <a href={addressOf('replay')}>{words.replay.open}</a>
        </div>
      </div>
      {others.map((cover) => (
        <OtherGame key={cover.id} cover={cover} />
      ))}
      <div class="table-lists">
        <YourGames tables={lists?.yours ?? []} />
        <PublicTables tables={lists?.listed} error={error} />
      </div>
      <footer class="muted">
        <p>{first.words.credit}</p>
        <p>
          {words.home.iconCredit(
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
