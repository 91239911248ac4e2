import cancel from 'game-icons:cancel';
import speakerOff from 'game-icons:speaker-off';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ArmedButton, Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { required } from '#shared/lists.ts';
import type { ChatLine } from '#shared/table/protocol.ts';
import { useAvatars } from '../catalogue.tsx';
import { ChatForm } from './chat-form.tsx';
import { type ChatLog, lineKey } from './chat-log.ts';
import { DeleteLine } from './delete-line.tsx';
import { chatWords } from './words.ts';

interface Props {
  feed: Feed;
  chat: ChatLog;
}

/** A spectator is always marked as one, so none can pass for a player. */
export function Said({ feed, line }: { feed: Feed; line: ChatLine }): JSX.Element {
  const table = required(feed.table.value, 'table');
  const seat =
    line.channel === 'players' ? table.seats.find(({ name }) => name === line.name) : undefined;
  const colour = useAvatars(table)[seat?.avatar ?? -1]?.colour;
  return (
    <span class="said">
      {line.channel === 'spectators' && <small class="tag">{chatWords.spectator}</small>}
      <bdi class="speaker" style={{ color: colour }}>
        {line.name}
      </bdi>{' '}
      <bdi>{line.text}</bdi>
    </span>
  );
}

function HostTools({
  feed,
  line: { channel, number, name, speaker },
}: {
  feed: Feed;
  line: ChatLine;
}): JSX.Element {
  return (
    <>
      {speaker && (
        <ArmedButton
          small
          class="quiet"
          label={chatWords.block(name)}
          price={chatWords.block(name)}
          onClick={() => feed.request({ type: 'blockSpectator', number })}
        >
          <Icon outline={cancel} />
        </ArmedButton>
      )}
      <DeleteLine
        name={name}
        onClick={() => feed.request({ type: 'deleteLine', channel, number })}
      />
    </>
  );
}

function audienceOf({ mySeat, table }: Feed): string {
  if (table.value?.status === 'ended') return chatWords.readByAll;
  if (!mySeat.value) return chatWords.readBySpectators;
  return chatWords.readByTable;
}

export function ChatPanel({ feed, chat, closable }: Props & { closable?: boolean }): JSX.Element {
  const close = (): void => {
    chat.open.value = false;
  };
  const [lines, mutedAll] = [chat.lines.value, chat.mutedAll.value];
  useEffect(() => {
    chat.unread.value = 0;
  }, [chat, chat.unread.value]);
  const isMine = ({ channel, name }: ChatLine): boolean =>
    name === (channel === 'players' ? feed.mySeat.value?.name : chat.alias.value);
  return (
    <section class="panel chat" aria-label={chatWords.title}>
      <header class="row">
        <h2 class="grow">{chatWords.title}</h2>
        <Button pressed={mutedAll} onClick={() => chat.setMutedAll(!mutedAll)}>
          {chatWords.muteAll}
        </Button>
        {closable && (
          <Button class="square" label={chatWords.close} onClick={close}>
            ×
          </Button>
        )}
      </header>
      {/* Newest first and laid out upward, which keeps it scrolled to the newest. */}
      <ol aria-live="polite">
        {lines.toReversed().map((line) => (
          <li key={lineKey(line)}>
            <Said feed={feed} line={line} />
            {!isMine(line) && (
              <Button
                class="quiet"
                label={chatWords.mute(line.name)}
                onClick={() => chat.setMuted(line, true)}
              >
                <Icon outline={speakerOff} />
              </Button>
            )}
            {feed.isHost.value && <HostTools feed={feed} line={line} />}
          </li>
        ))}
        <li class="muted">{mutedAll ? chatWords.allMuted : audienceOf(feed)}</li>
      </ol>
      <div class="row unmuting">
        {chat.muted.value.map((speaker) => (
          <Button
            key={`${speaker.channel} ${speaker.name}`}
            onClick={() => chat.setMuted(speaker, false)}
          >
            {chatWords.unmute(speaker.name)}
          </Button>
        ))}
      </div>
      <ChatForm feed={feed} chat={chat} focus={closable} />
    </section>
  );
}
