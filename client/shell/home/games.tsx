import cap from 'game-icons:graduate-cap';
import play from 'game-icons:play-button';
import friends from 'game-icons:three-friends';
import map from 'game-icons:treasure-map';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import { recall } from '#client/kit/local-storage.ts';
import { hasPlayed, isNewTo, setNewTo } from '#client/kit/newcomer.ts';
import type { GameManifest } from '../game-client.ts';
import { NameForm } from '../pages/name-form.tsx';
import { createTable, playSolo } from '../player/seats.ts';
import { addressOf, goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { DailyOffer } from './daily-offer.tsx';
import { Offer } from './offer.tsx';
import { homeWords } from './words.ts';

interface Props {
  manifest: GameManifest;
}

export function Starts({
  manifest,
  primary,
  options,
}: Props & { primary?: boolean; options?: object }): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Offer
        primary={primary}
        icon={play}
        title={homeWords.solo}
        detail={options ? manifest.describe(options) : manifest.words.solo}
        onClick={() => playSolo(manifest, options)}
      />
      {naming ? (
        <div class="panel">
          <NameForm
            action={commonWords.createTheTable}
            submit={(name) => createTable(manifest.id, name, options)}
          />
        </div>
      ) : (
        <Offer icon={friends} {...homeWords.create} onClick={() => setNaming(true)} />
      )}
    </>
  );
}

function Learn({ manifest, urged }: Props & { urged?: boolean }): JSX.Element | null {
  const { id, training } = manifest;
  if (!training) return null;
  const learn = (): Promise<void> => {
    setNewTo(id, true);
    return playSolo(manifest, training.options);
  };
  return (
    <Offer
      primary={urged}
      icon={cap}
      title={homeWords.learn}
      detail={urged ? homeWords.startHere(training.detail) : training.detail}
      onClick={learn}
    />
  );
}

function Daily({ manifest }: Props): JSX.Element | null {
  const { daily } = manifest.words;
  return daily ? <DailyOffer manifest={manifest} title={daily} /> : null;
}

export function GameNightLink(): JSX.Element {
  return (
    <a href="#game-night">
      <Icon outline={friends} />
      {homeWords.gameNight}
    </a>
  );
}

/** On a narrow screen the games are stacked, so this leads to each. */
export function GameLinks({ manifests }: { manifests: readonly GameManifest[] }): JSX.Element {
  return (
    <nav class="game-links">
      {manifests.map(({ id, icon, words: { title } }) => (
        <a key={id} href={`#${id}`}>
          <Icon outline={icon} />
          {title}
        </a>
      ))}
      <GameNightLink />
    </nav>
  );
}

/** Every game is offered alike. The page's one green button is in the first. */
export function GameOffer({ manifest, isFirst }: Props & { isFirst: boolean }): JSX.Element {
  const { id, picture, words } = manifest;
  // A name is left by whoever has made or joined a table.
  const isFirstVisit = isFirst ? !hasPlayed.value && recall('name') === undefined : isNewTo(id);
  return (
    <section class="panel game" id={id} aria-label={words.title}>
      <header>
        <img
          src={new URL(picture, import.meta.url).href}
          alt=""
          loading={isFirst ? 'eager' : 'lazy'}
        />
        <h2>{words.title}</h2>
        <p>{noteList([words.players, words.length])}</p>
      </header>
      <div class="pitch">
        <p class="tagline">{words.tagline}</p>
        <p class="muted">{words.summary}</p>
      </div>
      <div class="game-offers">
        {isFirstVisit && <Learn manifest={manifest} urged={isFirst} />}
        <Starts manifest={manifest} primary={isFirst && !isFirstVisit} />
        <Daily manifest={manifest} />
        {words.campaign && (
          <Offer icon={map} {...words.campaign} onClick={() => goTo(`campaign/${id}`)} />
        )}
        {!isFirstVisit && <Learn manifest={manifest} />}
      </div>
      <div class="lines">
        <a href={addressOf(`rules/${id}`)}>{homeWords.rulesOf(words.title)}</a>
        <small>{words.credit}</small>
      </div>
    </section>
  );
}
