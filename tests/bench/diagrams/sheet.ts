import { bake } from '#client/map/art.ts';
import { box, draw, isolated, polygon, write } from '#client/map/brushes.ts';
import { COMMON_COLOURS } from '#client/map/colours.ts';
import { paintPieces } from '#client/map/paint-pieces.ts';

// What the diagrams of every game are made with. It runs in a browser.

const [WIDTH, HEIGHT] = [480, 320];

/** A diagram as a JPEG in base 64. Its origin is at the top left. */
export function diagram(paint) {
  const canvas = bake({
    id: 'diagram',
    width: WIDTH,
    height: HEIGHT,
    paint(brush) {
      draw(brush, box(WIDTH, HEIGHT), { fill: '#0a1117' });
      brush.translate(-WIDTH / 2, -HEIGHT / 2);
      paint(brush);
    },
  });
  return canvas.toDataURL('image/jpeg', 0.8).split(',')[1];
}

/** Paints with a point of the game's world at a point of the diagram. */
export function placed(brush, [x, y], scale, centre, paint) {
  isolated(brush, () => {
    brush.translate(x, y);
    brush.scale(scale, scale);
    brush.translate(-centre.x, -centre.y);
    paint();
  });
}

/** A title, and under it lines of plain text. */
export function caption(brush, x, y, title, lines = [], colour = COMMON_COLOURS.act) {
  write(brush, title.toUpperCase(), 19, colour, x, y);
  Object.assign(brush, {
    font: '700 19px "Barlow Semi Condensed"',
    fillStyle: COMMON_COLOURS.text,
  });
  for (const [at, text] of lines.entries()) brush.fillText(text, x, y + 29 + at * 21);
}

export function arrow(brush, x, y) {
  draw(brush, polygon(x - 7, y - 10, x + 7, y, x - 7, y + 10), { fill: COMMON_COLOURS.muted });
}

/** Steps from left to right, each as its picture, its title and its lines. */
export function steps(brush, list) {
  const pitch = WIDTH / list.length;
  for (const [at, [art, scale, title, ...lines]] of list.entries()) {
    const x = pitch * (at + 0.5);
    paintPieces(brush, [{ art, x, y: 100, scale }]);
    caption(brush, x, 188, title, lines);
    if (at > 0) arrow(brush, x - pitch / 2, 100);
  }
}
