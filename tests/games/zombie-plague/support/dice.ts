import { zombiePlague } from '#server/games/zombie-plague/game.ts';

/** The game, but each die shows what `next` gives. If that is nothing, it is really rolled. */
export function withDice(next: () => number | undefined, game = zombiePlague) {
  const apply = (draft, input, context) => {
    const die = { pick: (faces) => next() ?? context.random('dice').pick(faces) };
    const random = (stream) => (stream === 'dice' ? die : context.random(stream));
    return game.apply(draft, input, { ...context, random });
  };
  return { ...game, apply };
}
