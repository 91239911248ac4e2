import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { required } from '#shared/lists.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { sideWords } from '../lobby/words.ts';
import { seatListWords } from './words.ts';

interface Props {
  feed: Feed;
  table: TableView;
  seat: number;
  opposing: boolean;
}

/** What the host can do about one seat. */
export function HostActions({ feed, table, seat, opposing }: Props): JSX.Element {
  const sideNames = useManifest(table.game).words.sides;
  const lobby = table.status === 'lobby';
  const held = required(table.seats[seat], 'seat');
  const isBot = held.bot && !held.standIn;
  const isGuest = !isBot && held !== feed.mySeat.value;
  const ask = (type: 'oppose' | 'handOver' | 'remove' | 'block') => (): Promise<boolean> =>
    feed.request({ type, seat, name: held.name });
  return (
    <span class="row host-actions">
      {lobby && table.opponents > 0 && !opposing && (
        <Button label={sideWords.moveLabel(held.name, sideNames.opponents)} onClick={ask('oppose')}>
          {sideWords.move(sideNames.opponents)}
        </Button>
      )}
      {isBot && lobby && <Button onClick={ask('remove')}>{seatListWords.remove}</Button>}
      {isGuest && <Button onClick={ask('handOver')}>{seatListWords.makeHost}</Button>}
      {isGuest && table.status !== 'ended' && (
        <ArmedButton
          price={lobby ? seatListWords.removePrice : seatListWords.botForGood}
          onClick={ask('remove')}
        >
          {seatListWords.remove}
        </ArmedButton>
      )}
      {isGuest && table.status !== 'ended' && (
        <ArmedButton price={seatListWords.blockPrice} onClick={ask('block')}>
          {seatListWords.block}
        </ArmedButton>
      )}
    </span>
  );
}
