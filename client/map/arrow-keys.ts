/** An arrow key names a direction on the map. */
export const ARROWS: Record<string, 'north' | 'east' | 'south' | 'west'> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};
