import { COMMON_COLOURS } from '#client/map/colours.ts';

/** The map's colours. Those that the panels share are repeated in the style sheets. */
export const PALETTE = {
  ...COMMON_COLOURS,
  enemyDark: '#3a0710',
  resources: '#ffd166',
  antidote: '#8dffe0',
  lab: '#5636b0',
  labRim: '#c9b2ff',
  teleport: '#7fd4ff',
  child: '#fff3a8',
  morbo: '#b6e05a',
  smoke: '#dfe7ec',
  bone: '#f6ecd9',
  wall: '#71818e',
  wallLight: '#cbd8e0',
  stripe: '#f0c53a',
};
