import cap from 'game-icons:graduate-cap';
import play from 'game-icons:play-button';
import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { Icon } from '../controls.tsx';
import type { GameCover } from '../game-client.ts';
import { NameForm } from '../pages/name-form.tsx';
import { addressOf } from '../router.ts';
import { createTable, playSolo } from '../seats.ts';
import { CodeForm } from './code-form.tsx';
import { DailyOffer } from './daily-offer.tsx';
import { Offer } from './offer.tsx';

interface Props {
  cover: GameCover;
}

function Starts({ cover, primary }: Props & { primary?: boolean }): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Offer
        primary={primary}
        icon={play}
        title={words.home.solo}
        detail={cover.words.solo}
        onClick={() => playSolo(cover)}
      />
      {naming ? (
        <div class="panel">
          <NameForm
            action={words.common.createTheTable}
            submit={(name) => createTable(cover.id, name)}
          />
        </div>
      ) : (
        <Offer icon={friends} {...words.home.create} onClick={() => setNaming(true)} />
      )}
    </>
  );
}

/** The ways to play that not every game has. */
function Extras({ cover }: Props): JSX.Element {
  const { training } = cover;
  return (
    <>
      {cover.words.daily && <DailyOffer cover={cover} title={cover.words.daily} />}
      {training && (
        <Offer
          icon={cap}
          title={words.home.learn}
          detail={training.detail}
          onClick={() => playSolo(cover, training.options)}
        />
      )}
    </>
  );
}

export function FirstGame({ cover }: Props): JSX.Element {
  return (
    <>
      <p class="tagline">{cover.words.tagline}</p>
      <p class="muted">{cover.words.summary}</p>
      <Starts cover={cover} primary />
      <CodeForm />
      <Extras cover={cover} />
    </>
  );
}

/** The other games' offers are below the first screen, so this points to them. */
export function AlsoHere({ covers }: { covers: readonly GameCover[] }): JSX.Element {
  return (
    <nav class="also-here row">
      {covers.map(({ id, icon, words: { title } }) => (
        <a key={id} href={`#${id}`}>
          <Icon outline={icon} />
          {words.home.alsoHere(title)}
        </a>
      ))}
    </nav>
  );
}

export function OtherGame({ cover }: Props): JSX.Element {
  const { title, tagline, summary, credit } = cover.words;
  return (
    <section class="panel other-game" id={cover.id} aria-label={title}>
      <div class="row">
        {cover.picture && <img src={new URL(cover.picture, import.meta.url).href} alt="" />}
        <div class="grow">
          <h2>{title}</h2>
          <p class="tagline">{tagline}</p>
          <p class="muted">{summary}</p>
        </div>
      </div>
      <div class="other-offers">
        <Starts cover={cover} />
        <Extras cover={cover} />
      </div>
      <div class="row links">
        <a href={addressOf(`rules/${cover.id}`)}>{words.home.rulesOf(title)}</a>
        <small>{credit}</small>
      </div>
    </section>
  );
}
