import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import { provenLiars } from '#shared/virus/claims.ts';
import { type Model, useModel } from '../model.ts';
import { placeOf } from '../wording/places.ts';
import { HeroBadge } from './pictures.tsx';

/** What a bot last said that it means to do. */
export function sayingOf(model: Model, seat: number): string | undefined {
  const board = model.board.value;
  const { ping, status } = board.heroes[seat] ?? {};
  const isBot = model.feed.table.value?.seats[seat]?.bot;
  if (!ping?.purpose || !isBot || status !== 'inside' || board.ending) return undefined;
  const liars = provenLiars(board)
    .filter((liar) => liar !== seat)
    .map(model.nameOf);
  return words.bots.purposes[ping.purpose](placeOf(board, ping.cell), liars);
}

/** The same for a few seconds over the map, where the player is looking. */
export function Sayings(): JSX.Element {
  const model = useModel();
  return (
    <div class="sayings" role="status">
      {model.pings.value.map(({ seat, at }) => {
        const saying = sayingOf(model, seat);
        return (
          saying && (
            <p key={`${seat} ${at}`}>
              <HeroBadge seat={seat} /> {words.bots.says(model.nameOf(seat), saying)}
            </p>
          )
        );
      })}
    </div>
  );
}
