import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { manifestOf, useCatalogue } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import type { GameManifest } from '../game-client.ts';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';
import { filterManual } from './manual-search.ts';
import { Notice } from './notice.tsx';
import { manualWords } from './words.ts';

/** The HTML is our own manual, built into the bundle. No player's text ever goes through here. */
export function Manual({ manifest }: { manifest: GameManifest }): JSX.Element {
  const { value: html = '', error } = useLoaded(manifest.manual, manifest);
  const article = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // On a phone the keyboard would cover the rules.
  useEffect(() => (matchMedia('(hover: hover)').matches ? field.current?.focus() : undefined), []);
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<number>();
  useLayoutEffect(() => {
    if (article.current) setFound(filterManual(article.current, html, query));
  }, [html, query]);
  return (
    <div class="manual">
      <search class="field">
        <input
          ref={field}
          type="search"
          aria-label={manualWords.search}
          placeholder={manualWords.search}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <small role="status">
          {error ? messageOf(error) : found !== undefined && manualWords.found(found)}
        </small>
      </search>
      <article ref={article} />
    </div>
  );
}

/** With no game named, it is the first one's. */
export function ManualPage({ game }: { game?: string }): JSX.Element {
  const catalogue = useCatalogue();
  const manifest = game ? manifestOf(catalogue, game) : catalogue[0];
  if (!manifest) return <Notice title={refusalWords.unknownGame}>{null}</Notice>;
  return (
    <main class="manual-page">
      <a href={addressOf('')}>{commonWords.frontPage}</a>
      <Manual manifest={manifest} />
    </main>
  );
}
