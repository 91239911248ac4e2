import astronaut from 'game-icons:astronaut-helmet';
import cyborg from 'game-icons:cyborg-face';
import light from 'game-icons:evil-bat';
import hazmat from 'game-icons:hazmat-suit';
import ninja from 'game-icons:ninja-head';
import heavy from 'game-icons:ogre';
import type { Avatar } from '#client/shell/game-client.ts';
import { required } from '#shared/lists.ts';
import { manifestWords } from '../manifest-words.ts';

/** The four heroes, who play alike, then the Boss players. A seat's avatar is its place here. */
export const HEROES: readonly Avatar[] = [
  { name: manifestWords.heroes.hazmat, colour: '#55e0ff', icon: hazmat },
  { name: manifestWords.heroes.ninja, colour: '#ff92dc', icon: ninja },
  { name: manifestWords.heroes.cyborg, colour: '#ffa345', icon: cyborg },
  { name: manifestWords.heroes.astronaut, colour: '#f2f5f7', icon: astronaut },
  { name: manifestWords.heroes.heavy, colour: '#ff6b78', icon: heavy },
  { name: manifestWords.heroes.light, colour: '#b99cff', icon: light },
];

export function heroLook(avatar: number): Avatar {
  return required(HEROES[avatar], 'hero');
}
