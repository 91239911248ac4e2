import type { Page } from 'playwright-core';

type Point = { x: number; y: number };

/** Real touches, several at once, which Playwright's own touchscreen cannot make. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points: Point[]) => send('touchStart', points),
    up: () => send('touchEnd', []),
    cancel: () => send('touchCancel', []),
    /** Puts them down and slides them, without lifting them. */
    async slide(from: Point[], to: Point[]) {
      await send('touchStart', from);
      for (const share of [0.25, 0.5, 0.75, 1]) {
        const between = (start: number, end: number) => start + (end - start) * share;
        await send(
          'touchMove',
          from.map(({ x, y }, at) => ({ x: between(x, to[at].x), y: between(y, to[at].y) })),
        );
      }
    },
  };
}
