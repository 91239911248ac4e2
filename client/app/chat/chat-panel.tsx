import speakerOff from 'game-icons:speaker-off';
import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChatLine } from '#shared/table/protocol.ts';
import { useCover } from '../catalogue.tsx';
import { Button, Icon } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import { recall, remember } from '../memory.ts';
import type { ChatLog } from './chat-log.ts';

interface Props {
  feed: Feed;
  chat: ChatLog;
}

/** A spectator is always marked as one, so none can pass for a player. */
export function Said({ feed, line }: { feed: Feed; line: ChatLine }): JSX.Element {
  const { game = '', seats = [] } = feed.table.value ?? {};
  const seat =
    line.channel === 'players' ? seats.find(({ name }) => name === line.name) : undefined;
  const colour = useCover(game).avatars[seat?.avatar ?? -1]?.colour;
  return (
    <span class="said">
      {line.channel === 'spectators' && <small class="tag">Spectator</small>}
      <bdi class="speaker" style={{ color: colour }}>
        {line.name}
      </bdi>{' '}
      <bdi>{line.text}</bdi>
    </span>
  );
}

function ChatForm({ feed, chat, focus }: Props & { focus?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => (focus ? field.current?.focus() : undefined), [focus]);
  const [name, setName] = useState(recall('name') ?? '');
  const seated = feed.mySeat.value !== undefined;
  const silent = seated && feed.table.value?.silent;
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = chat.draft.value;
    if (!text.trim()) return;
    chat.draft.value = '';
    const said = await chat.say(seated ? { text } : { text, name });
    if (!said) chat.draft.value ||= text;
    else if (!seated) remember('name', name);
  };
  const type = (event: TargetedEvent<HTMLInputElement>): void => {
    chat.draft.value = event.currentTarget.value;
  };
  return (
    <form class="row field" onSubmit={onSubmit}>
      {!seated && (
        <input
          class="chat-name"
          aria-label="Your name"
          placeholder="Name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
      <input
        ref={field}
        aria-label="Message"
        autocomplete="off"
        enterkeyhint="send"
        placeholder={silent ? 'Strict silence until the clock runs' : 'Say something'}
        value={chat.draft.value}
        onInput={type}
      />
      <button type="submit" class="button" aria-disabled={silent}>
        Send
      </button>
    </form>
  );
}

function audienceOf({ mySeat, table }: Feed): string {
  if (table.value?.status === 'ended') return 'Players and spectators now read each other.';
  if (!mySeat.value) return 'The players cannot read spectators until the game ends.';
  return 'Players and spectators read this.';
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
    channel === 'players'
      ? name === feed.mySeat.value?.name
      : !feed.mySeat.value && name === recall('name');
  return (
    <section class="panel chat" aria-label="Chat">
      <header class="row">
        <h2 class="grow">Chat</h2>
        <Button pressed={mutedAll} onClick={() => chat.setMutedAll(!mutedAll)}>
          Mute all
        </Button>
        {closable && (
          <Button class="square" label="Close the chat" onClick={close}>
            ×
          </Button>
        )}
      </header>
      {/* Newest first and laid out upward, which keeps it scrolled to the newest. */}
      <ol aria-live="polite">
        {lines.toReversed().map((line) => (
          <li key={line.number}>
            <Said feed={feed} line={line} />
            {!isMine(line) && (
              <Button
                class="quiet"
                label={`Mute ${line.name}`}
                onClick={() => chat.setMuted(line, true)}
              >
                <Icon outline={speakerOff} />
              </Button>
            )}
          </li>
        ))}
        <li class="muted">{mutedAll ? 'Chat and pings are muted.' : audienceOf(feed)}</li>
      </ol>
      <div class="row unmuting">
        {chat.muted.value.map((speaker) => (
          <Button
            key={`${speaker.channel} ${speaker.name}`}
            onClick={() => chat.setMuted(speaker, false)}
          >
            Unmute <bdi>{speaker.name}</bdi>
          </Button>
        ))}
      </div>
      <ChatForm feed={feed} chat={chat} focus={closable} />
    </section>
  );
}
