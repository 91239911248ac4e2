import type { JSX, TargetedEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import type { Feed } from '../feed.ts';
import { recall, remember } from '../memory.ts';
import type { ChatLog } from './chat-log.ts';

interface ChatFormProps {
  feed: Feed;
  chat: ChatLog;
  focus?: boolean;
}

export function ChatForm({ feed, chat, focus }: ChatFormProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => (focus ? field.current?.focus() : undefined), [focus]);
  const [name, setName] = useState(recall('name') ?? '');
  const alias = chat.alias.value;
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
          aria-label={words.common.yourName}
          placeholder={words.chat.name}
          value={alias ?? name}
          readOnly={alias !== undefined}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
      <input
        ref={field}
        aria-label={words.chat.message}
        autocomplete="off"
        enterkeyhint="send"
        placeholder={silent ? words.chat.silence : words.chat.prompt}
        value={chat.draft.value}
        onInput={type}
      />
      <button type="submit" class="button" aria-disabled={silent}>
        {words.chat.send}
      </button>
    </form>
  );
}
