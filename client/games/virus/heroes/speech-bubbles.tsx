import type { JSX } from 'preact';
import { CallBubbles, isHeard } from '#client/kit/calls/calls.tsx';
import { provenLiars } from '#shared/games/virus/clues/claims.ts';
import { CALL_BEFORE_CLOCK_MS } from '#shared/games/virus/limits.ts';
import { botWords } from '../advice/words.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { placeOf } from '../map/descriptions.ts';
import { pingsOf } from '../map/pings.ts';
import { type Model, useModel } from '../model.ts';

/** What a player last called out, or a bot said that it means to do. */
export function speechOf(model: Model, seat: number): string | undefined {
  const board = model.board.value;
  const { ping, status } = board.heroes[seat] ?? {};
  const isBot = model.feed.table.value?.seats[seat]?.bot;
  if (!ping?.purpose || board.ending || !isHeard(model.feed, seat)) return undefined;
  if (isBot ? status !== 'inside' : ping.at < board.clockStartsAt - CALL_BEFORE_CLOCK_MS)
    return undefined;
  const liars = provenLiars(board)
    .filter((liar) => liar !== seat)
    .map(model.nameOf);
  return botWords.purposes[ping.purpose](placeOf(board, ping.cell), liars);
}

export function SpeechBubbles(): JSX.Element {
  const model = useModel();
  const bubbles = pingsOf(model).value.flatMap(({ seat, at }) => {
    const text = speechOf(model, seat);
    return text
      ? { key: `${seat} ${at}`, badge: <HeroBadge seat={seat} />, name: model.nameOf(seat), text }
      : [];
  });
  return <CallBubbles bubbles={bubbles} />;
}
