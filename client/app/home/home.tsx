import biohazard from 'game-icons:biohazard';
import cap from 'game-icons:graduate-cap';
import play from 'game-icons:play-button';

import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useCatalogue, useCover } from '../catalogue.tsx';
import { Button, Icon } from '../controls.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { addressOf } from '../router.ts';
import { createTable, playSolo } from '../seats.ts';
import { CodeForm } from './code-form.tsx';
import { PublicTables } from './public-tables.tsx';
import { YourGames } from './your-games.tsx';

interface OfferProps {
  icon: string;
  title: string;
  detail: string;
  primary?: boolean;
  onClick(): void;
}

function Offer({ icon, title, detail, primary, onClick }: OfferProps): JSX.Element {
  return (
    <Button class={`offer ${primary ? 'primary' : ''}`} onClick={onClick}>
      <Icon outline={icon} />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
      </span>
    </Button>
  );
}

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
            Virus <em>Lab</em>
          </span>
        </h1>
        <p class="tagline">Find the antidote. Get out in nine turns.</p>
        <p class="muted">A real-time co-op board game for 1–4. No account needed.</p>
        <Offer
          primary
          icon={play}
          title="Play solo"
          detail="Straight into the lab"
          onClick={() => playSolo(featured)}
        />
        {naming ? (
          <div class="panel">
            <NameForm action="Create the table" submit={(name) => createTable(featured, name)} />
          </div>
        ) : (
          <Offer
            icon={friends}
            title="Create a table"
            detail="Get a link to send to friends"
            onClick={() => setNaming(true)}
          />
        )}
        <CodeForm />
        <Offer
          icon={cap}
          title="Learn to play"
          detail="Four short steps, with a coach"
          onClick={() => playSolo(featured, trainingOptions)}
        />
        <a href={addressOf('rules')}>Read the rules</a>
      </div>
      <div class="table-lists">
        <YourGames />
        <PublicTables />
      </div>
      <footer class="muted">
        <p>
          Virus was designed by Michele Quondam and published by Giochix. This is an unofficial
          version, with its own text, art and cards.
        </p>
        <p>
          Icons by the <a href="https://game-icons.net">game-icons.net</a> artists,{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
      </footer>
    </main>
  );
}
