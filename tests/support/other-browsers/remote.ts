import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { textFaults } from '#tests/client/browser/text-fit.ts';
/** What WebDriver's two protocols have in common. Playwright drives only its own builds of these. */
export interface Remote {
  open(address: string): Promise<unknown>;
  /** Gives the value of an expression in the page, by way of JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** Real input, as the standard's list of sources and their actions. */
  perform(sources: object[]): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

const KEYS = { Enter: '\uE007', Escape: '\uE00C', ArrowLeft: '\uE012', ArrowRight: '\uE014' };

/** Runs in the page. Where a click would reach this button, or the map under a target's. */
function pointOf(pattern: string) {
  const named = [...document.querySelectorAll('button')].find(
    (one) =>
      new RegExp(pattern).test(one.getAttribute('aria-label') ?? one.textContent.trim()) &&
      one.getAttribute('aria-disabled') !== 'true' &&
      one.checkVisibility(),
  );
  named?.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = named?.getBoundingClientRect() ?? {};
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const hit = named && document.elementFromPoint(x, y);
  return named && (named.closest('.targets') ? hit?.matches('canvas') : named.contains(hit))
    ? { x, y }
    : null;
}

const CLICK = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
const PATIENCE = { timeout: 60_000 };

/** Someone at Firefox or WebKit, with a mouse and a keyboard. */
export class Guest {
  constructor(private readonly remote: Remote) {}

  run(script: (...args) => unknown, ...args) {
    return this.remote.evaluate(`(${script})(...${JSON.stringify(args)})`);
  }

  /** It notes each fault of the page from then on. */
  async open(address: string) {
    expect((await this.run(() => window.faults)) ?? []).toEqual([]);
    await this.remote.open(address);
    await this.run(() => {
      window.faults = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, (event) =>
          window.faults.push(String(event.message ?? event.reason ?? event.blockedURI)),
        );
    });
  }

  async reload() {
    await this.open(await this.run(() => location.href));
  }

  /** Waits for a change to be laid out, followed by the camera, and drawn. */
  private settle() {
    return this.run(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  sees(text: RegExp) {
    return expect.poll(() => this.run(() => document.body.textContent), PATIENCE).toMatch(text);
  }

  /** Each is clicked once it holds still, as the map's targets follow a gliding camera. */
  async press(...names: RegExp[]) {
    for (const { source } of names) {
      let point: { x: number; y: number } | null = null;
      const isStill = async () => {
        const before = JSON.stringify(point);
        await this.settle();
        point = await this.run(pointOf, source);
        return point !== null && JSON.stringify(point) === before;
      };
      await expect.poll(isStill, { ...PATIENCE, message: source }).toBe(true);
      const actions = [{ type: 'pointerMove', ...point }, ...CLICK];
      await this.remote.perform([{ type: 'pointer', id: 'mouse', actions }]);
    }
  }

  /** Clicks the same place once more, with the cover of the last click held up for it. */
  async doubleClick(name: RegExp) {
    await this.run(() => {
      const hold = () => document.querySelector('.tap-cover').getAnimations()[0].pause();
      addEventListener('click', hold, { once: true });
    });
    await this.press(name);
    await this.settle();
    await this.remote.perform([{ type: 'pointer', id: 'mouse', actions: CLICK }]);
    await this.run(() => document.querySelector('.tap-cover').getAnimations()[0].finish());
  }

  type(...keys: string[]) {
    const actions = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.remote.perform([{ type: 'key', id: 'keyboard', actions }]);
  }

  /** All text fits. With SCREENSHOTS set to a folder, it keeps a picture too. */
  async look(name: string) {
    const isDrawn = () =>
      document.getAnimations().every(({ playState }) => playState === 'finished') &&
      !document.querySelector('.map:not(:has(canvas))');
    await expect.poll(() => this.run(isDrawn), PATIENCE).toBe(true);
    await this.settle();
    if (process.env.SCREENSHOTS)
      writeFileSync(
        join(process.env.SCREENSHOTS, `${name}.png`),
        await this.remote.screenshot(),
        'base64',
      );
    expect(await this.run(textFaults), name).toEqual([]);
  }
}
