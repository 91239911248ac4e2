import bubble from 'game-icons:chat-bubble';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { ChatLine } from '#shared/table/protocol.ts';
import { type ChatLog, lineKey } from './chat-log.ts';
import { Said } from './chat-panel.tsx';
import { chatWords } from './words.ts';

const OVERHEARD_MS = 7000;
const MOST_OVERHEARD = 3;

/** The last few lines, for as long as it takes to read them. */
function useOverheard(chat: ChatLog): ChatLine[] {
  const [lines, setLines] = useState<ChatLine[]>([]);
  useEffect(() => {
    const before = chat.latest.peek();
    return chat.latest.subscribe((line) => {
      if (!line || line === before) return;
      setLines((shown) => [...shown, line].slice(-MOST_OVERHEARD));
      setTimeout(() => setLines((shown) => shown.filter((one) => one !== line)), OVERHEARD_MS);
    });
  }, [chat]);
  return lines;
}

/** Opens the chat, wherever the game lays it out, and shows new lines in passing while it is shut. */
export function ChatButton({ feed, chat }: { feed: Feed; chat: ChatLog }): JSX.Element {
  const overheard = useOverheard(chat);
  const [open, unread] = [chat.open.value, chat.unread.value];
  const toggle = (): void => {
    chat.open.value = !open;
  };
  return (
    <div class="chat-button">
      <ol class="overheard" aria-live="polite">
        {!open &&
          overheard.map((line) => (
            <li key={lineKey(line)}>
              <Said feed={feed} line={line} />
            </li>
          ))}
      </ol>
      <Button class="square" keys="C" label={chatWords.title} pressed={open} onClick={toggle}>
        <Icon outline={bubble} />
      </Button>
      {unread > 0 && <b class="unread">{Math.min(unread, 99)}</b>}
    </div>
  );
}
