import type { JSX } from 'preact';
import type { CallOffer } from '#client/kit/calls/calls.tsx';
import { CallBubbles, CallButton, isHeard, PingButton } from '#client/kit/calls/calls.tsx';
import { freshCalls } from '#client/kit/calls/fresh-calls.ts';
import { callWords } from '#client/kit/calls/words.ts';
import { perModel } from '#client/kit/model.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Call } from '#shared/games/zombie-plague/humans/calls.ts';
import { standingCalls } from '#shared/games/zombie-plague/humans/calls.ts';
import { centreOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { Token } from '../art/pictures.tsx';
import { haloArt } from '../art/tokens.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { type Model, useModel } from '../model.ts';
import { callText, callTexts } from './call-words.ts';
export const freshCallsOf = perModel(({ feed }: Model) =>
  freshCalls(feed, () => feed.news.value.filter((fact) => fact.type === 'called')),
);

/** What a seat has called in this round or the last. */
export function Saying({ seat }: { seat: number }): JSX.Element | null {
  const { board, feed } = useModel();
  const call = standingCalls(board.value).find((one) => one.seat === seat);
  return call && isHeard(feed, seat) && !board.value.ending ? (
    <small class="act-text">{callWords.quote(callText(call))}</small>
  ) : null;
}

/** A ping stays on its square for as long as the bots heed it. */
export function pingPieces({ board, feed, names }: Model): Piece[] {
  return standingCalls(board.value).flatMap(({ seat, square }) => {
    if (!square || !isHeard(feed, seat) || board.value.ending) return [];
    const key = `${seat} ${square}`;
    return [
      {
        key,
        art: haloArt(PALETTE.good),
        ...centreOf(square),
        enterFrom: { scale: 4, alpha: 0 },
        duration: 350,
      },
      {
        key: `name ${key}`,
        art: tagArt(names.value.seat(seat), PALETTE.good),
        ...centreOf(square, 0, 32),
        scale: 0.8,
      },
    ];
  });
}

export function Bubbles(): JSX.Element {
  const model = useModel();
  const bubbles = freshCallsOf(model).fresh.value.map((call) => ({
    key: `${call.seat} ${callText(call)}`,
    badge: <Token id={model.board.value.roster.find(({ seat }) => seat === call.seat)?.id} />,
    name: model.names.value.seat(call.seat),
    text: callText(call),
  }));
  return <CallBubbles bubbles={bubbles} />;
}

export function Calls(): JSX.Element | null {
  const model = useModel();
  const isAlone = model.feed.table.value?.seats.length === 1;
  if (model.player.value === undefined || isAlone || model.board.value.ending) return null;
  const offers = (): CallOffer[] =>
    Object.entries(callTexts.calls).map(([call, text]) => ({
      text,
      onClick: () => commandsOf(model).send({ type: 'call', call: call as Call }),
    }));
  return (
    <>
      <PingButton pinging={selectionOf(model).pinging} label={callTexts.ping} keys="O" />
      <CallButton calls={offers} />
    </>
  );
}
