import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { messageOf } from '../api.ts';
import { coverOf, useCatalogue } from '../catalogue.tsx';
import type { GameCover } from '../game-client.ts';
import { addressOf } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { filterManual } from './manual-search.ts';
import { Notice } from './notice.tsx';

/** The HTML is our own manual, built into the bundle. No player's text ever goes through here. */
export function Manual({ cover }: { cover: GameCover }): JSX.Element {
  const { value: html = '', error } = useLoaded(cover.manual, cover);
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
          aria-label={words.manual.search}
          placeholder={words.manual.search}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <small role="status">
          {error ? messageOf(error) : found !== undefined && words.manual.found(found)}
        </small>
      </search>
      <article ref={article} />
    </div>
  );
}

/** With no game named, it is the first one's. */
export function ManualPage({ game }: { game?: string }): JSX.Element {
  const catalogue = useCatalogue();
  const cover = game ? coverOf(catalogue, game) : catalogue[0];
  if (!cover) return <Notice title={words.refusals.unknownGame}>{null}</Notice>;
  return (
    <main class="manual-page">
      <a href={addressOf('')}>{words.common.frontPage}</a>
      <Manual cover={cover} />
    </main>
  );
}
