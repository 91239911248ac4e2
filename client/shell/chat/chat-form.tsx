import type { JSX, TargetedEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Feed } from '#client/kit/feed.ts';
import { recall, remember } from '#client/kit/local-storage.ts';
import { commonWords } from '../words.ts';
import type { ChatLog } from './chat-log.ts';
import { chatWords } from './words.ts';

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
          aria-label={commonWords.yourName}
          placeholder={chatWords.name}
          value={alias ?? name}
          readOnly={alias !== undefined}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
      <input
        ref={field}
        aria-label={chatWords.message}
        autocomplete="off"
        enterkeyhint="send"
        placeholder={silent ? chatWords.silence : chatWords.prompt}
        value={chat.draft.value}
        onInput={type}
      />
      <button type="submit" class="button" aria-disabled={silent}>
        {chatWords.send}
      </button>
    </form>
  );
}
