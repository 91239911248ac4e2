import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DeleteLine } from '../chat/delete-line.tsx';
import { chatWords } from '../chat/words.ts';
import { warnOf } from '../connection/api.ts';
import type { GroupProps } from './props.ts';
import { groupWords } from './words.ts';

export function GroupChat({ group: { chat }, me, isHost, change }: GroupProps): JSX.Element {
  const [draft, setDraft] = useState('');
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft('');
    change('chat', { text: draft }).catch((error: unknown) => {
      setDraft((typed) => typed || draft);
      warnOf(error);
    });
  };
  return (
    <section class="panel chat" aria-label={chatWords.title}>
      <h2>{chatWords.title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol aria-live="polite" tabIndex={0}>
        {chat.toReversed().map(({ id, member, name, text }) => (
          <li key={id}>
            <span class="said">
              <bdi class={`speaker ${member === me.id ? 'mine' : ''}`}>{name}</bdi>{' '}
              <bdi>{text}</bdi>
            </span>
            {isHost && (
              <DeleteLine name={name} onClick={() => change('delete-line', { id }).catch(warnOf)} />
            )}
          </li>
        ))}
        <li class="muted">{groupWords.chatNote}</li>
      </ol>
      <form class="row field" onSubmit={onSubmit}>
        <input
          aria-label={chatWords.message}
          autocomplete="off"
          enterkeyhint="send"
          placeholder={chatWords.prompt}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {chatWords.send}
        </button>
      </form>
    </section>
  );
}
