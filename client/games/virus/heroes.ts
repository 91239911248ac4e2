import astronaut from 'game-icons:astronaut-helmet';
import cyborg from 'game-icons:cyborg-face';
import light from 'game-icons:evil-bat';
import hazmat from 'game-icons:hazmat-suit';
import ninja from 'game-icons:ninja-head';
import heavy from 'game-icons:ogre';
import type { Avatar } from '#client/app/game-client.ts';
import { cover } from '#client/wording/virus/cover.ts';
import { required } from '#shared/lists.ts';

/** The four heroes, who play alike, then the Boss players. A seat's avatar is its place here. */
export const HEROES: readonly Avatar[] = [
  { name: cover.heroes.hazmat, colour: '#55e0ff', icon: hazmat },
  { name: cover.heroes.ninja, colour: '#ff92dc', icon: ninja },
  { name: cover.heroes.cyborg, colour: '#ffa345', icon: cyborg },
  { name: cover.heroes.astronaut, colour: '#f2f5f7', icon: astronaut },
  { name: cover.heroes.heavy, colour: '#ff6b78', icon: heavy },
  { name: cover.heroes.light, colour: '#b99cff', icon: light },
];

export function heroLook(avatar: number): Avatar {
  return required(HEROES[avatar], 'hero');
}
