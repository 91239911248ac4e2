import cap from 'game-icons:graduate-cap';
import play from 'game-icons:play-button';
import friends from 'game-icons:three-friends';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { recall } from '#client/kit/local-storage.ts';
import { hasPlayed, setNewTo } from '#client/kit/newcomer.ts';
import type { GameManifest } from '../game-client.ts';
import { NameForm } from '../pages/name-form.tsx';
import { createTable, playSolo } from '../player/seats.ts';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';
import { CodeForm } from './code-form.tsx';
import { DailyOffer } from './daily-offer.tsx';
import { Offer } from './offer.tsx';
import { homeWords } from './words.ts';

interface Props {
  manifest: GameManifest;
}

function Starts({ manifest, primary }: Props & { primary?: boolean }): JSX.Element {
  const [naming, setNaming] = useState(false);
  return (
    <>
      <Offer
        primary={primary}
        icon={play}
        title={homeWords.solo}
        detail={manifest.words.solo}
        onClick={() => playSolo(manifest)}
      />
      {naming ? (
        <div class="panel">
          <NameForm
            action={commonWords.createTheTable}
            submit={(name) => createTable(manifest.id, name)}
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

export function FirstGame({ manifest }: Props): JSX.Element {
  // A name is left by whoever has made or joined a table.
  const isFirstVisit = !hasPlayed.value && recall('name') === undefined;
  return (
    <>
      <p class="tagline">{manifest.words.tagline}</p>
      <p class="muted">{manifest.words.summary}</p>
      {isFirstVisit && <Learn manifest={manifest} urged />}
      <Starts manifest={manifest} primary={!isFirstVisit} />
      <CodeForm />
      <Daily manifest={manifest} />
      {!isFirstVisit && <Learn manifest={manifest} />}
    </>
  );
}

/** The other games' offers are below the first screen, so this points to them. */
export function AlsoHere({ manifests }: { manifests: readonly GameManifest[] }): JSX.Element {
  return (
    <nav class="also-here row">
      {manifests.map(({ id, icon, words: { title } }) => (
        <a key={id} href={`#${id}`}>
          <Icon outline={icon} />
          {homeWords.alsoHere(title)}
        </a>
      ))}
    </nav>
  );
}

export function OtherGame({ manifest }: Props): JSX.Element {
  const { title, tagline, summary, credit } = manifest.words;
  return (
    <section class="panel other-game" id={manifest.id} aria-label={title}>
      <div class="row">
        {manifest.picture && <img src={new URL(manifest.picture, import.meta.url).href} alt="" />}
        <div class="grow">
          <h2>{title}</h2>
          <p class="tagline">{tagline}</p>
          <p class="muted">{summary}</p>
        </div>
      </div>
      <div class="other-offers">
        <Starts manifest={manifest} />
        <Daily manifest={manifest} />
        <Learn manifest={manifest} />
      </div>
      <div class="row links">
        <a href={addressOf(`rules/${manifest.id}`)}>{homeWords.rulesOf(title)}</a>
        <small>{credit}</small>
      </div>
    </section>
  );
}
