import bubble from 'game-icons:chat-bubble';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChatLine } from '#shared/table/protocol.ts';
import { Button, Icon } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import type { ChatLog } from './chat-log.ts';
import { ChatPanel, Said } from './chat-panel.tsx';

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

/** The chat in a game: a button, new lines in passing, and a panel that blocks nothing. */
export function ChatCorner({ feed, chat }: { feed: Feed; chat: ChatLog }): JSX.Element {
  const [open, setOpen] = useState(false);
  const corner = useRef<HTMLDivElement>(null);
  const overheard = useOverheard(chat);
  const unread = chat.unread.value;
  useEffect(() => {
    if (open) corner.current?.querySelector<HTMLElement>('[aria-label=Message]')?.focus();
  }, [open]);
  return (
    <div class="chat-corner" ref={corner}>
      {open ? (
        <ChatPanel feed={feed} chat={chat} onClose={() => setOpen(false)} />
      ) : (
        <ol class="overheard" aria-live="polite">
          {overheard.map((line) => (
            <li key={line.number}>
              <Said feed={feed} line={line} />
            </li>
          ))}
        </ol>
      )}
      <Button class="square" label="Chat" pressed={open} onClick={() => setOpen(!open)}>
        <Icon outline={bubble} />
      </Button>
      {unread > 0 && <b class="unread">{Math.min(unread, 99)}</b>}
    </div>
  );
}
