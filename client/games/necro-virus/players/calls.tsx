import type { JSX } from 'preact';
import type { CallOffer } from '#client/kit/calls/calls.tsx';
import { CallBubbles, CallButton } from '#client/kit/calls/calls.tsx';
import { freshCalls } from '#client/kit/calls/fresh-calls.ts';
import { perModel } from '#client/kit/model.ts';
import { AvatarBadge } from '#client/shell/catalogue.tsx';
import { CALLS } from '#shared/games/necro-virus/vocabulary.ts';
import { type Model, useModel } from '../model.ts';
import { commandsOf } from '../plans/commands.ts';
import { CALL_WORDS } from './words.ts';
export const freshCallsOf = perModel(({ feed }: Model) =>
  freshCalls(feed, () => feed.news.value.filter((fact) => fact.type === 'called')),
);

export function Bubbles(): JSX.Element {
  const model = useModel();
  const bubbles = freshCallsOf(model).fresh.value.map(({ seat, call }) => ({
    key: `${seat} ${call}`,
    badge: <AvatarBadge figure={model.avatarOf(seat)} />,
    name: model.nameOf(seat),
    text: CALL_WORDS[call],
  }));
  return <CallBubbles bubbles={bubbles} />;
}

export function Calls(): JSX.Element | null {
  const model = useModel();
  if (
    model.player.value === undefined ||
    model.board.value.ending ||
    model.board.value.players.length === 1
  )
    return null;
  const offers = (): CallOffer[] =>
    CALLS.map((call) => ({
      text: CALL_WORDS[call],
      onClick: () => commandsOf(model).send({ type: 'call', call }),
    }));
  return <CallButton calls={offers} />;
}
