import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { manifestOf, useCatalogue } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import type { GameManifest } from '../game-client.ts';
import { Starts } from '../home/games.tsx';
import { InGame, loadGame } from '../loaded-game.tsx';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';
import { Loading, Notice } from './notice.tsx';

function Campaign({ manifest }: { manifest: GameManifest }): JSX.Element {
  const { value, error } = useLoaded(
    () => Promise.all([loadGame(manifest), manifest.soloOptions?.()]),
    manifest,
  );
  const [changes, setChanges] = useState({});
  if (error) return <Notice title={manifest.words.title}>{messageOf(error)}</Notice>;
  if (!value) return <Loading />;
  const [game, options] = [value[0], { ...(value[1] as object), ...changes }];
  return (
    <InGame game={game}>
      <main class="campaign stack">
        <a href={addressOf('')}>{commonWords.frontPage}</a>
        <h1>{manifest.words.title}</h1>
        <game.OptionsForm
          options={options}
          seats={1}
          onChange={(more) => setChanges({ ...changes, ...more })}
        />
        <div class="game-offers">
          <Starts manifest={manifest} options={options} primary />
        </div>
      </main>
    </InGame>
  );
}

/** A game's options with no table yet, which for a campaign are its map. */
export function CampaignPage({ game }: { game?: string }): JSX.Element {
  const manifest = manifestOf(useCatalogue(), game);
  return manifest?.words.campaign ? (
    <Campaign manifest={manifest} />
  ) : (
    <Notice title={refusalWords.unknownGame}>{null}</Notice>
  );
}
