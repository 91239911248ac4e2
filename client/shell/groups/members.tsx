import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import { useMovedButtonGuard } from '#client/kit/controls/moved-buttons.ts';
import { noteList } from '#client/kit/grammar.ts';
import { count } from '#shared/lists.ts';
import { warnOf } from '../connection/api.ts';
import { accessWords } from '../lobby/words.ts';
import { Panel } from '../pages/hub.tsx';
import { seatListWords } from '../table/words.ts';
import type { GroupProps } from './props.ts';
import { VoiceLink } from './voice-link.tsx';
import { groupWords } from './words.ts';

export function Members({
  group: { members, blocked, voiceLink },
  me,
  isHost,
  change,
}: GroupProps): JSX.Element {
  const [isManaging, setManaging] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  useMovedButtonGuard(list);
  const ask = (route: string, id: string) => (): Promise<void> =>
    change(route, { id }).catch(warnOf);
  const showsTools = isHost && isManaging;
  return (
    <Panel
      title={groupWords.members(
        count(members, ({ here }) => here),
        members.length,
      )}
      class="first"
    >
      <ul class={`seats members ${showsTools ? '' : 'brief'}`} ref={list}>
        {members.map(({ id, name, here }, rank) => (
          <li key={id} class="row">
            <span class={`presence ${here ? 'here' : ''}`} />
            <span class="lines grow">
              <bdi>{name}</bdi>
              <small>
                {noteList([
                  id === me.id ? seatListWords.you : here && groupWords.here,
                  rank === 0 && seatListWords.host,
                ])}
              </small>
            </span>
            {showsTools && id !== me.id && (
              <span class="row host-actions">
                <ArmedButton price={seatListWords.makeHost} onClick={ask('hand-over', id)}>
                  {seatListWords.makeHost}
                </ArmedButton>
                <ArmedButton price={groupWords.removePrice} onClick={ask('remove', id)}>
                  {seatListWords.remove}
                </ArmedButton>
                <ArmedButton price={seatListWords.blockPrice} onClick={ask('block', id)}>
                  {seatListWords.block}
                </ArmedButton>
              </span>
            )}
          </li>
        ))}
      </ul>
      {showsTools &&
        blocked.map(({ id, name }) => (
          <Button key={id} onClick={ask('unblock', id)}>
            {accessWords.unblock(name)}
          </Button>
        ))}
      {isHost && members.length + blocked.length > 1 && (
        <Button pressed={isManaging} onClick={() => setManaging(!isManaging)}>
          {groupWords.manage}
        </Button>
      )}
      <VoiceLink link={voiceLink} />
    </Panel>
  );
}
