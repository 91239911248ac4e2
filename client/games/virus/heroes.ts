import astronaut from 'game-icons:astronaut-helmet';
import cyborg from 'game-icons:cyborg-face';
import hazmat from 'game-icons:hazmat-suit';
import ninja from 'game-icons:ninja-head';
import type { Avatar } from '#client/app/game-client.ts';
import { required } from '#shared/lists.ts';

/** They play alike. A seat's avatar is its place in this list. */
export const HEROES: readonly Avatar[] = [
  { name: 'Hazmat', colour: '#55e0ff', icon: hazmat },
  { name: 'Ninja', colour: '#ff92dc', icon: ninja },
  { name: 'Cyborg', colour: '#ffa345', icon: cyborg },
  { name: 'Astronaut', colour: '#f2f5f7', icon: astronaut },
];

export function heroLook(avatar: number): Avatar {
  return required(HEROES[avatar], 'hero');
}
