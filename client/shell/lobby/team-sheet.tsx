import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { range } from '#shared/lists.ts';
import {
  isOpposing,
  opposingAvatars,
  startingAvatars,
  startingSides,
} from '#shared/table/sides.ts';
import { placesAt } from '#shared/table/start-legality.ts';
import type { TableView } from '#shared/table/state.ts';
import { AvatarBadge, useAvatars, useManifest } from '../catalogue.tsx';
import { SeatList } from '../table/seat-list.tsx';
import { lobbyWords, sideWords } from './words.ts';

interface Props {
  feed: Feed;
  table: TableView;
}

function AvatarPicker({ feed, table, offered }: Props & { offered: number[] }): JSX.Element {
  const avatars = useAvatars(table);
  const mine = feed.mySeat.value;
  return (
    <div class="row even figure-picker">
      {offered.map((avatar) => {
        const other = table.seats.find(
          (seat) => seat.avatar === avatar && seat !== mine && !seat.bot,
        );
        return (
          <Button
            key={avatar}
            class="tall"
            pressed={avatar === mine?.avatar}
            whyNot={other && lobbyWords.pickedBy(other.name)}
            onClick={() => feed.request({ type: 'pickAvatar', avatar })}
          >
            <AvatarBadge figure={avatars[avatar]} />
            {avatars[avatar]?.name}
            {avatars[avatar]?.team && <small>{avatars[avatar].team}</small>}
          </Button>
        );
      })}
    </div>
  );
}

/** Who would be on one side if the game began now, and the figures that lead there. */
function Side({ feed, table, opposing }: Props & { opposing: boolean }): JSX.Element {
  const name = useManifest(table.game).words.sides[opposing ? 'opponents' : 'team'];
  const startsEmpty = table.opponentsAtStart < table.opponents;
  const offered = opposing ? opposingAvatars(table) : range(table.seatLimit - table.opponents);
  const seats = startingAvatars(startingSides(table), table.seats).flatMap((avatar, seat) =>
    isOpposing(table, avatar) === opposing ? seat : [],
  );
  const isMine = isOpposing(table, feed.mySeat.value?.avatar ?? -1);
  return (
    <section class={`stack side ${opposing ? 'opposing' : ''}`} aria-label={name}>
      <h2>{sideWords.heading(name, seats.length, offered.length)}</h2>
      <SeatList feed={feed} table={table} only={seats} />
      {feed.mySeat.value && <AvatarPicker feed={feed} table={table} offered={offered} />}
      {opposing && !startsEmpty && !isMine && <small>{sideWords.unpicked(name)}</small>}
    </section>
  );
}

export function TeamSheet({ feed, table }: Props): JSX.Element {
  const places = placesAt(table);
  const { yourFigure } = useManifest(table.game).words;
  const sided = table.opponents > 0;
  return (
    <section class="panel stack team-sheet">
      <h2>{lobbyWords.seats(table.seats.length, places)}</h2>
      {sided ? (
        <>
          <Side feed={feed} table={table} opposing={false} />
          <Side feed={feed} table={table} opposing />
        </>
      ) : (
        <SeatList feed={feed} table={table} />
      )}
      {feed.isHost.value && table.seats.length < places && (
        <Button onClick={() => feed.request({ type: 'addBot' })}>{lobbyWords.addBot}</Button>
      )}
      {feed.mySeat.value && !sided && (
        <>
          <h2>{yourFigure}</h2>
          <AvatarPicker feed={feed} table={table} offered={range(table.seatLimit)} />
        </>
      )}
    </section>
  );
}
