// A table's tie to its group.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { type GroupView, HERE_EVERY_MS } from '#shared/table/groups.ts';
import { ApiError } from '../connection/api.ts';
import { Link } from '../link.tsx';
import { TextField } from '../pages/text-field.tsx';
import { useSubmit } from '../pages/use-submit.tsx';
import { callAsPlayer } from '../player/player.ts';
import { newGroupWords } from './new-group-words.ts';
import { VoiceLink } from './voice-link.tsx';

type Brief = Pick<GroupView, 'name' | 'voiceLink'>;

/** Nothing for a guest who is no member. */
const tablesGroup = signal<Brief | 'deleted' | undefined>(undefined);

/** Tells the group that this member is here, for as long as they are at one of its tables. */
export function stayInTouch(group: string): Stop {
  let isWanted = true;
  const tell = async (): Promise<void> => {
    try {
      const brief = await callAsPlayer<Brief>(`groups/${group}/here`, {});
      if (isWanted) tablesGroup.value = brief;
    } catch (error) {
      if (!isWanted || !(error instanceof ApiError && error.isFinal)) return;
      clearInterval(timer);
      tablesGroup.value = error.status === 404 ? 'deleted' : undefined;
    }
  };
  const timer = setInterval(tell, HERE_EVERY_MS);
  tell();
  return () => {
    isWanted = false;
    clearInterval(timer);
    tablesGroup.value = undefined;
  };
}

function MakeGroup({ table }: { table: string }): JSX.Element {
  const [groupName, setGroupName] = useState<string>();
  const { onSubmit, problem } = useSubmit(() =>
    callAsPlayer(`tables/${table}/group`, { groupName }),
  );
  if (groupName === undefined)
    return (
      <Button onClick={() => setGroupName(newGroupWords.suggested)}>
        {newGroupWords.fromTable}
      </Button>
    );
  return (
    <form class="stack" onSubmit={onSubmit}>
      <TextField label={newGroupWords.name} value={groupName} onInput={setGroupName} focus />
      <small>{newGroupWords.fromTableDetail}</small>
      {problem}
      <button type="submit" class="button inviting">
        {newGroupWords.create}
      </button>
    </form>
  );
}

/** The way to the table's group, or to making it one. */
export function TableGroup({ feed }: { feed: Feed }): JSX.Element | null {
  const [seat, brief] = [feed.seat.value, tablesGroup.value];
  if (!seat || feed.viewMode !== 'playing') return null;
  if (!seat.group || brief === 'deleted')
    return feed.isHost.value ? <MakeGroup table={feed.tableId} /> : null;
  if (!brief) return null;
  return (
    <>
      <Link to={`g/${seat.group}`} class="button inviting">
        {newGroupWords.open(brief.name)}
      </Link>
      <VoiceLink link={brief.voiceLink} />
    </>
  );
}
