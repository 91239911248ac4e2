import type { JSX } from 'preact';
import { ArmedButton, Button, Switch } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { distinct } from '#shared/lists.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import type { Access, TableView } from '#shared/table/state.ts';
import { LinkField } from '../lobby/sharing.tsx';
import { accessWords } from '../lobby/words.ts';
import { addressOf } from '../router.ts';

const SPECTATOR_LIMITS = [0, 1, 2, 5, 10, 25, 100, MOST_SPECTATORS];

/** Who may come in. Everyone sees it, and the host can change it. */
export function AccessForm({ feed, table }: { feed: Feed; table: TableView }): JSX.Element {
  const { listed, locked, spectatorLimit } = table.access;
  const hosting = feed.isHost.value;
  const change = (access: Partial<Access>): void => {
    feed.request({ type: 'setAccess', ...access });
  };
  return (
    <>
      <h2>{accessWords.title}</h2>
      <Switch checked={listed} onChange={hosting ? (on) => change({ listed: on }) : undefined}>
        {accessWords.listed}
      </Switch>
      {table.status === 'lobby' && (
        <Switch checked={locked} onChange={hosting ? (on) => change({ locked: on }) : undefined}>
          {accessWords.locked}
        </Switch>
      )}
      <label class="row">
        <span class="grow">{accessWords.spectators(table.watching)}</span>
        <select
          disabled={!hosting}
          value={spectatorLimit}
          onChange={(event) => change({ spectatorLimit: Number(event.currentTarget.value) })}
        >
          {distinct([...SPECTATOR_LIMITS, spectatorLimit]).map((limit) => (
            <option key={limit} value={limit}>
              {accessWords.limit(limit)}
            </option>
          ))}
        </select>
      </label>
      <small>{accessWords.broadcastCounts}</small>
      {hosting && table.status === 'lobby' && (
        <ArmedButton
          price={accessWords.replacePrice}
          onClick={() => feed.request({ type: 'newInvitation' })}
        >
          {accessWords.replace}
        </ArmedButton>
      )}
      {feed.seat.value?.blocked?.map((name) => (
        <Button key={name} onClick={() => feed.request({ type: 'unblock', name })}>
          {accessWords.unblock(name)}
        </Button>
      ))}
    </>
  );
}

export function WatchLinks({
  table: { watchId, access },
}: {
  table: TableView;
}): JSX.Element | null {
  if (access.spectatorLimit === 0) return null;
  return (
    <>
      <LinkField label={accessWords.watchLink} link={addressOf(`t/${watchId}/watch`)} />
      <a href={addressOf(`t/${watchId}/broadcast`)} target="_blank" rel="noopener">
        {accessWords.broadcast}
      </a>
    </>
  );
}
