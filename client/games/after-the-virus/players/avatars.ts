import backpack from 'game-icons:backpack';
import campfire from 'game-icons:flame';
import lantern from 'game-icons:old-lantern';
import type { Avatar } from '#client/shell/game-client.ts';
import { manifestWords } from '../manifest-words.ts';

/** Characters are chosen at the table, so a seat has only a colour. */
export const AVATARS: readonly Avatar[] = [
  { name: manifestWords.figures.amber, colour: '#ffc857', icon: campfire },
  { name: manifestWords.figures.blue, colour: '#55c8ff', icon: backpack },
  { name: manifestWords.figures.rose, colour: '#ff92dc', icon: lantern },
];
