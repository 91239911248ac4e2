import type { Art } from './art.ts';
import { box, draw, widthOf, write } from './brushes.ts';
import { COMMON_COLOURS } from './colours.ts';

/** A few words on a coloured label. */
export function tagArt(words: string, fill: string): Art {
  const text = words.toLocaleUpperCase();
  const width = Math.ceil(widthOf(text, 14)) + 14;
  return {
    id: `tag ${text} ${fill}`,
    width: width + 4,
    height: 26,
    paint(brush) {
      draw(brush, box(width, 21, 4), { fill, stroke: COMMON_COLOURS.outline, width: 4 });
      write(brush, text, 14, COMMON_COLOURS.outline);
    },
  };
}
