/** Each means the same on every game's map, and in the shell's style sheet. */
export const COMMON_COLOURS = {
  outline: '#080c10',
  panel: '#111a21',
  text: '#eef5f8',
  muted: '#a3b5c0',
  act: '#d8ff4f',
  cost: '#ffb36b',
  enemy: '#ff5263',
  forecast: '#ffb0b6',
};
