import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { useMovedButtonGuard } from '#client/kit/controls/moved-buttons.ts';
import type { FrontPage } from '#shared/table/player.ts';
import { useCatalogue } from '../catalogue.tsx';
import { usePolled } from '../connection/use-polled.ts';
import { Link } from '../link.tsx';
import { callAsPlayer } from '../player/player.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { TO_MY_MOVE } from '../player/your-move.ts';
import { replayWords } from '../replay/words.ts';
import { addressOf, replaceWith } from '../router.ts';
import { CodeForm } from './code-form.tsx';
import { GameLinks, GameNightLink, GameOffer } from './games.tsx';
import { MovedSeats } from './moved-seats.tsx';
import { PublicTables } from './public-tables.tsx';
import { homeWords } from './words.ts';
import { YourGames } from './your-games.tsx';
import { GroupOffer, YourGroups } from './your-groups.tsx';
import { YourPast } from './your-past.tsx';

function followNotification({ yours }: FrontPage): undefined {
  if (location.search !== TO_MY_MOVE) return;
  const [only, another] = yours.filter(({ awaited }) => awaited);
  replaceWith(only && !another ? `t/${only.id}` : '');
}

export function Home(): JSX.Element {
  const catalogue = useCatalogue();
  const { value: lists, error } = usePolled(() => callAsPlayer<FrontPage>('front-page'));
  const page = useRef<HTMLElement>(null);
  useMovedButtonGuard(page);
  useEffect(() => lists && followNotification(lists), [lists]);
  return (
    <main class="home" ref={page}>
      <header>
        <h1>
          <Icon outline={catalogue[0].icon} />
          <span>
            {homeWords.title((text) => (
              <em>{text}</em>
            ))}
          </span>
        </h1>
        <div class="game-links wide-only">
          <GameNightLink />
        </div>
        <CodeForm />
      </header>
      <StorageWarning />
      <MovedSeats tables={lists?.yours ?? []} />
      <YourGames tables={lists?.yours ?? []} />
      <YourGroups groups={lists?.groups ?? []} />
      <YourPast games={lists?.finished ?? []} />
      <GameLinks manifests={catalogue} />
      <div class="games">
        {catalogue.map((manifest, place) => (
          <GameOffer key={manifest.id} manifest={manifest} isFirst={place === 0} />
        ))}
      </div>
      <div class="table-lists">
        <GroupOffer />
        <PublicTables tables={lists?.listed} error={error} />
      </div>
      <footer class="muted">
        <Link to="history">{homeWords.historyAndDevices}</Link>
        <a href={addressOf('replay')}>{replayWords.open}</a>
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
