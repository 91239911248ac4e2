import type { JSX } from 'preact';
import { provenLiars } from '#shared/games/virus/clues/claims.ts';
import { botWords } from '../advice/words.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { placeOf } from '../map/descriptions.ts';
import { pingsOf } from '../map/pings.ts';
import { type Model, useModel } from '../model.ts';

/** What a bot last said that it means to do. */
export function speechOf(model: Model, seat: number): string | undefined {
  const board = model.board.value;
  const { ping, status } = board.heroes[seat] ?? {};
  const isBot = model.feed.table.value?.seats[seat]?.bot;
  if (!ping?.purpose || !isBot || status !== 'inside' || board.ending) return undefined;
  const liars = provenLiars(board)
    .filter((liar) => liar !== seat)
    .map(model.nameOf);
  return botWords.purposes[ping.purpose](placeOf(board, ping.cell), liars);
}

/** The same for a few seconds over the map, where the player is looking. */
export function SpeechBubbles(): JSX.Element {
  const model = useModel();
  return (
    <div class="sayings" role="status">
      {pingsOf(model).value.map(({ seat, at }) => {
        const saying = speechOf(model, seat);
        return (
          saying && (
            <p key={`${seat} ${at}`}>
              <HeroBadge seat={seat} /> {botWords.says(model.nameOf(seat), saying)}
            </p>
          )
        );
      })}
    </div>
  );
}
