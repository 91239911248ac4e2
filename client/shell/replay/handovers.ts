import { count } from '#shared/lists.ts';
import type { Replay } from '#shared/table/replay.ts';

/** From this step on, a seat that a person has is played by a bot, or by that person again. */
export interface Handover {
  position: number;
  seat: number;
  bot: boolean;
}

export function handoversOf({ seats, steps }: Replay): Handover[] {
  const isBot = seats.map(({ bot }) => bot);
  return steps.flatMap(({ by }, position) => {
    if (!by || by.bot === isBot[by.seat]) return [];
    isBot[by.seat] = by.bot;
    return { position, ...by };
  });
}

export function movesOf({ steps }: Replay, seat: number): { own: number; byBot: number } {
  const made = (bot: boolean): number =>
    count(steps, ({ by }) => by?.seat === seat && by.bot === bot);
  return { own: made(false), byBot: made(true) };
}
