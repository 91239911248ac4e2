import biohazard from 'game-icons:biohazard';
import book from 'game-icons:book-cover';
import play from 'game-icons:play-button';
import back from 'game-icons:return-arrow';
import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../api.ts';
import { Button, Icon } from '../controls.tsx';
import type { Catalogue } from '../game-client.ts';
import { recall } from '../memory.ts';
import { goTo } from '../router.ts';
import { createTable, playSolo } from '../seats.ts';
import { warn } from '../toasts.tsx';
import { NameForm } from './name-form.tsx';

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

export function Home({ catalogue: { featured } }: { catalogue: Catalogue }): JSX.Element {
  const [naming, setNaming] = useState(false);
  const unfinished = recall('unfinished');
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
          onClick={() => playSolo(featured).catch((error: unknown) => warn(messageOf(error)))}
        />
        {naming ? (
          <div class="panel">
            <NameForm action="Create the table" submit={(name) => createTable(featured, name)} />
          </div>
        ) : (
          <Offer
            icon={friends}
            title="Create a table"
            detail="Pick a level, add bots, send the link to friends"
            onClick={() => setNaming(true)}
          />
        )}
        {unfinished && (
          <Offer
            icon={back}
            title="Back to your game"
            detail="Your seat is kept"
            onClick={() => goTo(`t/${unfinished}`)}
          />
        )}
        <Offer icon={book} title="Rules" detail="How to play" onClick={() => goTo('rules')} />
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
