import biohazard from 'game-icons:biohazard';
import cap from 'game-icons:graduate-cap';
import play from 'game-icons:play-button';
import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { useCatalogue, useCover } from '../catalogue.tsx';
import { Icon } from '../controls.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { addressOf } from '../router.ts';
import { createTable, playSolo } from '../seats.ts';
import { CodeForm } from './code-form.tsx';
import { DailyOffer } from './daily-offer.tsx';
import { Offer } from './offer.tsx';
import { PublicTables } from './public-tables.tsx';
import { YourGames } from './your-games.tsx';

export function Home(): JSX.Element {
  const { featured } = useCatalogue();
  const { trainingOptions } = useCover(featured);
  const [naming, setNaming] = useState(false);

  return (
    <main class="home">
      <div class="home-offers stack">
        <h1>
          <Icon outline={biohazard} />
          <span>
            {words.home.title((text) => (
              <em>{text}</em>
            ))}
          </span>
        </h1>
        <p class="tagline">{words.home.tagline}</p>
        <p class="muted">{words.home.summary}</p>
        <Offer primary icon={play} {...words.home.solo} onClick={() => playSolo(featured)} />
        {naming ? (
          <div class="panel">
            <NameForm
              action={words.common.createTheTable}
              submit={(name) => createTable(featured, name)}
            />
          </div>
        ) : (
          <Offer icon={friends} {...words.home.create} onClick={() => setNaming(true)} />
        )}
        <CodeForm />
        <DailyOffer game={featured} />
        <Offer
          icon={cap}
          {...words.home.learn}
          onClick={() => playSolo(featured, trainingOptions)}
        />
        <div class="row links">
          <a href={addressOf('rules')}>{words.home.rules}</a>
          <a href={addressOf('replay')}>{words.replay.open}</a>
        </div>
      </div>
      <div class="table-lists">
        <YourGames />
        <PublicTables />
      </div>
      <footer class="muted">
        <p>{words.home.gameCredit}</p>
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
