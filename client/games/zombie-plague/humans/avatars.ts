import cook from 'game-icons:cook';
import farmer from 'game-icons:farmer';
import biker from 'game-icons:full-motorcycle-helmet';
import student from 'game-icons:hoodie';
import miner from 'game-icons:mining-helmet';
import nurse from 'game-icons:nurse-female';
import officer from 'game-icons:police-officer-head';
import horde from 'game-icons:shambling-zombie';
import type { Avatar } from '#client/shell/game-client.ts';
import { manifestWords } from '../manifest-words.ts';

/** They play alike. A seat's avatar is its place here, so no seat picks the seventh. */
export const SURVIVORS: readonly Avatar[] = [
  { name: manifestWords.figures.officer, colour: '#55c8ff', icon: officer },
  { name: manifestWords.figures.nurse, colour: '#ff92dc', icon: nurse },
  { name: manifestWords.figures.farmer, colour: '#ffe066', icon: farmer },
  { name: manifestWords.figures.biker, colour: '#ff9448', icon: biker },
  { name: manifestWords.figures.cook, colour: '#f2f5f7', icon: cook },
  { name: manifestWords.figures.student, colour: '#b99cff', icon: student },
  { name: manifestWords.figures.miner, colour: '#c9a27c', icon: miner },
];

export const HORDE: Avatar = { name: manifestWords.figures.horde, colour: '#8fc74a', icon: horde };
