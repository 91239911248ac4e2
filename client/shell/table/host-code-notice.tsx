import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { recall, remember } from '#client/kit/local-storage.ts';
import type { SeatSummary, TableView } from '#shared/table/state.ts';
import { seatCodeWords } from './words.ts';

interface News {
  key: string;
  text: string;
}

function newsOf({ name, hostCode, reissued }: SeatSummary, reader: string | undefined): News[] {
  const news: News[] = [];
  if (reissued)
    news.push({ key: `used ${reissued.number}`, text: seatCodeWords.used(reissued.host, name) });
  if (hostCode && hostCode.host !== reader && hostCode.number !== reissued?.number)
    news.push({ key: `made ${hostCode.number}`, text: seatCodeWords.made(hostCode.host, name) });
  return news.map(({ key, text }) => ({ key: `${key} ${name}`, text }));
}

/**
 * A host's code could show the host another player's secrets, so every player is told of it, those
 * who come later too. Unlike a line of chat, this cannot be muted or scrolled away.
 */
export function HostCodeNotice({
  feed,
  table,
}: {
  feed: Feed;
  table: TableView;
}): JSX.Element | null {
  const storedAs = `host codes seen ${table.watchId}`;
  const [seen, setSeen] = useState(() => recall(storedAs)?.split('\n') ?? []);
  const news = table.seats
    .flatMap((seat) => newsOf(seat, feed.mySeat.value?.name))
    .find(({ key }) => !seen.includes(key));
  if (!news) return null;
  const acknowledge = (): void => {
    remember(storedAs, [...seen, news.key].join('\n'));
    setSeen([...seen, news.key]);
  };
  return (
    <p class="banner" role="alert">
      {news.text}
      <Button onClick={acknowledge}>{seatCodeWords.acknowledge}</Button>
    </p>
  );
}
