import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';

/** The icons come through the bundler, so the lists are read as text. */
function iconsIn(file: string) {
  const source = readFileSync(`client/games/virus/art/${file}`, 'utf8');
  const entries = [...source.matchAll(/^ {2}'?([A-Z][\w ]+)'?: (\w+),$/gm)];
  return {
    names: entries.map(([, name]) => name),
    icons: new Set(entries.map(([, , icon]) => icon)),
  };
}

it.each([
  ['boss-icons.ts', BOSSES],
  ['event-icons.ts', EVENTS],
])('%s has a picture of its own for every card', (file, cards) => {
  const { names, icons } = iconsIn(file);
  expect(names).toEqual(cards.map(({ name }) => name));
  expect(icons.size).toBe(cards.length);
});
