import type { Avatar } from '#client/shell/game-client.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { required } from '#shared/lists.ts';
import { SURVIVORS } from '../humans/avatars.ts';
import { numberOf } from '../humans/ids.ts';
import { figureWords } from '../nouns.ts';
import { ZOMBIE_ICONS } from './icons.ts';
import { PALETTE } from './palette.ts';

/** With the six icons they make 24 looks. */
const ZOMBIE_TINTS = [PALETTE.rot, '#f6ecd9', '#8fd6cf', '#d9b3f0'];

/** By their ids. A seat's first human is its avatar, and the others take the figures left over. */
export function humanLooks(
  { roster }: Board,
  seats: readonly { avatar: number }[],
): Record<string, Avatar> {
  // The acting order may change, and the looks must not.
  const members = [...roster].sort((one, other) => numberOf(one.id) - numberOf(other.id));
  const own = members.map(({ id, seat }) =>
    members.find((one) => one.seat === seat)?.id === id
      ? SURVIVORS[seats[seat]?.avatar ?? seat]
      : undefined,
  );
  const spare = SURVIVORS.filter((look) => !own.includes(look));
  return Object.fromEntries(
    members.map(({ id }, place) => [id, required(own[place] ?? spare.shift(), 'look')]),
  );
}

/** One that was a human keeps its face. */
export function zombieLook(id: string, was?: Avatar): Avatar {
  if (was) return { name: figureWords.turned(was.name), colour: PALETTE.rot, icon: was.icon };
  const place = numberOf(id) - 1;
  const round = Math.floor(place / ZOMBIE_ICONS.length);
  return {
    name: figureWords.zombie(numberOf(id)),
    colour: required(ZOMBIE_TINTS[(place + round * 3) % ZOMBIE_TINTS.length], 'tint'),
    icon: required(ZOMBIE_ICONS[place % ZOMBIE_ICONS.length], 'icon'),
  };
}
