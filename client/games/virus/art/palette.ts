/** The map's colours. Those that the panels share are repeated in the style sheet. */
export const PALETTE = {
  outline: '#080c10',
  panel: '#111a21',
  text: '#eef5f8',
  muted: '#a3b5c0',
  act: '#d8ff4f',
  cost: '#ffb36b',
  enemy: '#ff5263',
  enemyDark: '#3a0710',
  forecast: '#ffb0b6',
  resources: '#ffd166',
  antidote: '#8dffe0',
  lab: '#5636b0',
  labRim: '#c9b2ff',
  bone: '#f6ecd9',
  wall: '#71818e',
  wallLight: '#cbd8e0',
  stripe: '#f0c53a',
};

const HERO_COLOURS = ['#55e0ff', '#ff92dc', '#ffa345', '#f2f5f7'];

export function heroColour(seat: number): string {
  return HERO_COLOURS[seat] ?? PALETTE.text;
}
