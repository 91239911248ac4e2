import { COMMON_COLOURS } from '#client/map/colours.ts';

/** The map's colours. Those that the panels share are repeated in the style sheets. */
export const PALETTE = {
  ...COMMON_COLOURS,
  enemyDark: '#2b0a10',
  gold: '#ffd166',
  good: '#8dffe0',
  cellar: '#c9b2ff',
  rot: '#a5dc5a',
  fire: '#ff7a45',
  lamp: '#ffd98a',
  wall: '#2b2630',
  wallTop: '#aaa2b3',
  door: '#ffffff',
  window: '#a8e4ff',
  wood: '#6b4426',
  plank: '#e0a458',
};
