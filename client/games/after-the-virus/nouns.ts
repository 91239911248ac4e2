import { plural } from '#client/kit/grammar.ts';

export const counted =
  (one: string, other = `${one}s`) =>
  (count: number): string =>
    `${count} ${plural(count, { one, other })}`;

export const cards = counted('card');
export const zombies = counted('zombie');
export const zombieCards = counted('zombie card');
export const wounds = counted('wound');
export const survivors = counted('Survivor');
