import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { required } from '#shared/lists.ts';
import type { GroupInvitation, GroupView } from '#shared/table/groups.ts';
import { ApiError, messageOf } from '../connection/api.ts';
import { usePolled } from '../connection/use-polled.ts';
import { CodeToScan, LinkField } from '../lobby/sharing.tsx';
import { lobbyWords } from '../lobby/words.ts';
import { Hub, Panel } from '../pages/hub.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { Loading, Notice } from '../pages/notice.tsx';
import { callAsPlayer } from '../player/player.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { addressOf } from '../router.ts';
import { GroupChat } from './chat.tsx';
import { Members } from './members.tsx';
import type { GroupProps } from './props.ts';
import { Membership, Settings } from './settings.tsx';
import { GroupResults, GroupTables } from './tables.tsx';
import { groupWords } from './words.ts';

function Inside({ group, change }: Pick<GroupProps, 'group' | 'change'>): JSX.Element {
  const me = required(
    group.members.find(({ id }) => id === group.me),
    'member',
  );
  const props = { group, change, me, isHost: me === group.members[0] };
  const link = addressOf(`g/${group.invitation}`);
  // People invite others by copying the address.
  useEffect(() => history.replaceState(null, '', link), [link]);
  return (
    <Hub kind={groupWords.kind} title={group.name}>
      <div class="stack">
        <GroupTables {...props} />
        <GroupResults {...props} />
      </div>
      <div class="stack">
        <Members {...props} />
        <GroupChat {...props} />
      </div>
      <div class="stack">
        <Panel title={groupWords.invite} class={group.members.length === 1 ? 'first' : ''}>
          <CodeToScan how={lobbyWords.howToJoin} code={group.invitation} link={link} />
          <LinkField label={groupWords.link} link={link} />
        </Panel>
        {props.isHost && <Settings {...props} />}
        <Membership {...props} />
      </div>
    </Hub>
  );
}

export function GroupPage({ code }: { code: string }): JSX.Element {
  const { value, error, refresh } = usePolled(() =>
    callAsPlayer<GroupView | GroupInvitation>(`groups/${code}`),
  );
  const change: GroupProps['change'] = (route, body = {}) =>
    callAsPlayer(`groups/${code}/${route}`, body).then(refresh);
  const isShutOut = error instanceof ApiError && error.isFinal;
  if (isShutOut || (error && !value))
    return (
      <Notice title={groupWords.unopened}>
        <p role="alert">{messageOf(error)}</p>
      </Notice>
    );
  if (!value) return <Loading />;
  if ('me' in value)
    return (
      <>
        <Inside group={value} change={change} />
        {error !== undefined && (
          <div class="banners">
            <p class="banner" role="alert">
              {messageOf(error)}
            </p>
          </div>
        )}
      </>
    );
  return (
    <Notice title={groupWords.invited(value.name)}>
      <p class="muted">
        {groupWords.size(value.memberCount)} {groupWords.what}
      </p>
      <StorageWarning />
      <NameForm action={groupWords.join} submit={(name) => change('members', { name })} />
    </Notice>
  );
}
