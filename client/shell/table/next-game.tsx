import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { useCatalogue, useManifest } from '../catalogue.tsx';
import { GamePicks } from '../home/game-picks.tsx';
import { goTo, replaceWith } from '../router.ts';
import { endOfGameWords } from './words.ts';

/** Time to read the notice, and to say no. */
export const SECONDS_TO_GO = 8;

interface Props {
  feed: Feed;
  table: TableView;
}

/** The page of the table that the players have gone on to. A player's comes a moment after a spectator's. */
export function nextPageOf({ viewMode, seat, table }: Feed): string | undefined {
  const [id, watchId] = [seat.value?.rematch, table.value?.rematch];
  return viewMode === 'playing' ? id && `t/${id}` : watchId && `t/${watchId}/watch`;
}

export function OtherGames({ feed, table }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const others = useCatalogue().filter(({ id }) => id !== table.game);
  const play = async (game: string): Promise<void> => {
    const page = (await feed.request({ type: 'playNext', game })) && nextPageOf(feed);
    if (page && table.status === 'ended') goTo(page);
  };
  return (
    <>
      <Button pressed={isOpen} onClick={() => setOpen(!isOpen)}>
        {endOfGameWords.somethingElse}
      </Button>
      {isOpen && <GamePicks manifests={others} note={endOfGameWords.everyoneComes} onPick={play} />}
    </>
  );
}

function Countdown({
  game,
  page,
  onStay,
}: {
  game: string;
  page: string;
  onStay(): void;
}): JSX.Element {
  const [seconds, setSeconds] = useState(SECONDS_TO_GO);
  const { title } = useManifest(game).words;
  useEffect(() => {
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : goTo(page)), 1000);
    return () => clearTimeout(timer);
  }, [seconds, page]);
  return (
    <p class="banner going-on" role="status">
      {endOfGameWords.goingOn(title, seconds)}
      <Button class="primary" onClick={() => goTo(page)}>
        {endOfGameWords.goNow}
      </Button>
      <Button onClick={onStay}>{endOfGameWords.stay}</Button>
    </p>
  );
}

/** Takes whoever is here along to another game. One who comes to an ending later is left to look at it. */
export function GoingOn({ feed, table: { status, nextGame } }: Props): JSX.Element | null {
  const [stays, setStays] = useState(nextGame !== undefined);
  const page = nextPageOf(feed);
  useEffect(() => (page && status === 'lobby' ? replaceWith(page) : undefined), [page, status]);
  if (!page || !nextGame || stays || status === 'lobby') return null;
  return <Countdown game={nextGame} page={page} onStay={() => setStays(true)} />;
}
