import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import type { TableView } from '#shared/table/state.ts';
import { useCover } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { addressOf } from '../router.ts';
import { openRules } from '../table/menu.tsx';

/** The rules open over the lobby, since leaving the page would show the player as away. */
export function Heading({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const { title, lobbyTitle } = useCover(table.game).words;
  return (
    <header class="row">
      <h1 class="lines grow">
        <small class="act-text">{title}</small>
        {table.startsWhenReady ? words.lobby.rematchTitle : lobbyTitle}
      </h1>
      {feed.stance !== 'broadcast' && (
        <>
          <Button onClick={openRules}>{words.manual.title}</Button>
          <a href={addressOf('')}>{words.common.frontPage}</a>
        </>
      )}
    </header>
  );
}
