import { expect, it } from 'vitest';
import { BOSS_ICONS } from '#client/games/virus/art/boss-icons.ts';
import { EVENT_ICONS } from '#client/games/virus/art/event-icons.ts';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';

it.each([
  ['Boss', BOSS_ICONS, BOSSES],
  ['event', EVENT_ICONS, EVENTS],
])('every %s card has a picture of its own', (_, icons, cards) => {
  expect(Object.keys(icons)).toEqual(cards.map(({ name }) => name));
  const outlines = [...new Set(Object.values(icons))];
  expect(outlines).toEqual(cards.map(() => expect.stringMatching(/^m/i)));
});
