import { expect } from 'vitest';
import { browserTest, DESKTOP } from '#tests/support/browser.ts';
import { countFrames, waitUntilStill } from '#tests/support/probes.ts';
import { scenario } from '../support/scenario.ts';
import { showcase } from '../support/showcase.ts';
import { sitDownAt } from './position.ts';

const SIDEWAYS = { width: 844, height: 390, touch: true, density: 1 };

async function mapPicture(player) {
  await waitUntilStill(player.page);
  return (
    await player.page.screenshot({ clip: { x: 0, y: 60, width: 480, height: 330 } })
  ).toString('base64');
}

// How many pictures are drawn at once decides which of the graphics card's slots they are in.
const LABS = {
  large: () => showcase(),
  small: () => scenario('[start]-[red A]-[blue dog]-[green ammo]-[yellow]'),
};

browserTest.each(Object.keys(LABS))(
  'a %s lab comes back, lettering and all, when its WebGL context does',
  async (size) => {
    const { player } = await sitDownAt(LABS[size](), { viewport: SIDEWAYS, prepare: countFrames });
    await player.centreOf('Move west');

    await player.press('Fit the map');
    const before = await mapPicture(player);

    const graphics = await player.page
      .locator('.map canvas')
      .evaluateHandle((canvas: HTMLCanvasElement) => ({
        canvas,
        loss: canvas.getContext('webgl2').getExtension('WEBGL_lose_context'),
      }));
    const cause = (event, act) =>
      graphics.evaluate(
        ({ canvas, loss }, [type, method]) =>
          new Promise((resolve) => {
            canvas.addEventListener(type, () => resolve(undefined));
            loss[method]();
          }),
        [event, act],
      );
    await cause('webglcontextlost', 'loseContext');
    expect((await mapPicture(player)) === before).toBe(false);
    await cause('webglcontextrestored', 'restoreContext');

    expect((await mapPicture(player)) === before).toBe(true);
  },
);

browserTest('without WebGL the board is drawn all the same, and can be played', async () => {
  const withoutWebGl = (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
      };
    });
  const { player, shows } = await sitDownAt(scenario('[start A]-[red dog]'), {
    prepare: withoutWebGl,
  });
  const colourAt = (selector, point) =>
    player.page.locator(selector).evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [
        ...canvas
          .getContext('2d')
          .getImageData((x - left) * devicePixelRatio, (y - top) * devicePixelRatio, 1, 1).data,
      ];
    }, point);
  const { x, y } = await player.centreOf('Move east');
  // Furniture may stand on any one spot of the floor.
  const spots = [-28, -14, 14, 28].flatMap((dx) =>
    [-18, 18].map((dy) => ({ x: x + dx, y: y + dy })),
  );
  const colours = await Promise.all(spots.map((spot) => colourAt('.map canvas', spot)));
  expect(colours.filter(([red, green]) => red > green * 2).length).toBeGreaterThan(2);
  await player.tapMap('Move east');
  await player.press('Throw');
  await player.page.locator('.throw-board canvas').waitFor();
  await player.picture('no-webgl');
  await player.press(/^Kill a dog/);
  await shows({ pool: { dog: 10 } });
});

browserTest(
  'a still board asks for no frames, with the clock running and a cell selected',
  async () => {
    const viewport = { ...DESKTOP, motion: true };
    const { player, wall } = await sitDownAt(showcase(), { viewport, prepare: countFrames });
    await player.button('Explore east').press('Enter');
    await player.sees('Pick a room');
    const frames = await waitUntilStill(player.page);
    wall.advance(5000);
    await player.page
      .getByRole('timer')
      .getByText(/^0:(40|3\d)$/)
      .waitFor();
    expect(await waitUntilStill(player.page)).toBe(frames);
  },
);
