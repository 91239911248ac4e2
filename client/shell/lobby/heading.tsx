import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { manualWords } from '../pages/words.ts';
import { addressOf } from '../router.ts';
import { openRules } from '../table/menu.tsx';
import { commonWords } from '../words.ts';
import { lobbyWords } from './words.ts';

/** The rules open over the lobby, since leaving the page would show the player as away. */
export function Heading({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const { title, lobbyTitle } = useManifest(table.game).words;
  return (
    <header class="row">
      <h1 class="lines grow">
        <small class="act-text">{title}</small>
        {table.startsWhenReady ? lobbyWords.rematchTitle : lobbyTitle}
      </h1>
      {feed.viewMode !== 'broadcast' && (
        <>
          <Button onClick={openRules}>{manualWords.title}</Button>
          <a href={addressOf('')}>{commonWords.frontPage}</a>
        </>
      )}
    </header>
  );
}
