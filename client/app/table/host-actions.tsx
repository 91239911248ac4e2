import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { required } from '#shared/lists.ts';
import type { TableView } from '#shared/table/state.ts';
import { useCover } from '../catalogue.tsx';
import { ArmedButton, Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';

interface Props {
  feed: Feed;
  table: TableView;
  seat: number;
  opposing: boolean;
}

/** What the host can do about one seat. */
export function HostActions({ feed, table, seat, opposing }: Props): JSX.Element {
  const sideNames = useCover(table.game).words.sides;
  const lobby = table.status === 'lobby';
  const held = required(table.seats[seat], 'seat');
  const isBot = held.bot && !held.standIn;
  const isGuest = !isBot && held !== feed.mySeat.value;
  const ask = (type: 'oppose' | 'handOver' | 'remove') => (): void => {
    feed.request({ type, seat, name: held.name });
  };
  return (
    <span class="row host-actions">
      {lobby && table.opponents > 0 && !opposing && (
        <Button
          label={words.sides.moveLabel(held.name, sideNames.opponents)}
          onClick={ask('oppose')}
        >
          {words.sides.move(sideNames.opponents)}
        </Button>
      )}
      {isBot && lobby && <Button onClick={ask('remove')}>{words.seats.remove}</Button>}
      {isGuest && <Button onClick={ask('handOver')}>{words.seats.makeHost}</Button>}
      {isGuest && table.status !== 'ended' && (
        <ArmedButton
          price={lobby ? words.seats.removePrice : words.seats.botForGood}
          onClick={ask('remove')}
        >
          {words.seats.remove}
        </ArmedButton>
      )}
    </span>
  );
}
