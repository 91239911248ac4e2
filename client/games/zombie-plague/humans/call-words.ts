import type { Call } from '#shared/games/zombie-plague/humans/calls.ts';

export const callTexts = {
  ping: 'Ping a square',
  pingWhere: 'Tap the square to point at.',
  calls: {
    help: 'Help!',
    wait: 'Don’t barricade yet.',
    seal: 'Let’s seal the house.',
    cellar: 'Let’s hide in the cellar.',
    car: 'To the car!',
    thanks: 'Thanks!',
  } satisfies Record<Exclude<Call, 'here'>, string>,
  here: (square: string) => `Look at ${square}.`,
};

export function callText({ call, square = '' }: { call: Call; square?: string }): string {
  return call === 'here' ? callTexts.here(square) : callTexts.calls[call];
}
