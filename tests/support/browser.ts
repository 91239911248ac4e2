import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CHROMIUM, launched } from './chromium.ts';
import { testWith } from './programs.ts';

export const browserTest = testWith(CHROMIUM);

/** `npm test` builds it first. */
export const BUILT_CLIENT = 'dist/client';

/** A screen's size, whether it is touched, and whether things glide on it. */
export interface Device {
  width: number;
  height: number;
  touch?: boolean;
  /** With nothing gliding, a target is where it is seen to be at the moment of the click. */
  motion?: boolean;
  /** Pixels for each of the page's. With no graphics card, drawing them is most of a test's time. */
  density?: number;
  /** If not the one that the tests share. */
  browser?: Browser;
}

export const DESKTOP: Device = { width: 1440, height: 900 };
export const PHONE: Device = { width: 390, height: 844, touch: true };

/** Someone at a browser of their own, who has only the screen, and a mouse or a finger. */
export class Visitor {
  /** The taps or clicks made so far. */
  taps = 0;

  constructor(
    readonly page: Page,
    private readonly touch = false,
  ) {}

  /** The test fails if the page throws, or breaks its content security policy. */
  static async arrive(address: string, viewport = DESKTOP): Promise<Visitor> {
    const {
      width,
      height,
      touch = false,
      motion,
      density = process.env.SCREENSHOTS ? 1 : 0.25,
    } = viewport;
    const context = await (viewport.browser ?? (await launched())).newContext({
      viewport: { width, height },
      hasTouch: touch,
      deviceScaleFactor: density,
      isMobile: touch,
      reducedMotion: motion ? 'no-preference' : 'reduce',
    });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    // Chromium logs nothing when a script catches the refusal, as a probe for `eval` does.
    await context.addInitScript(() =>
      document.addEventListener('securitypolicyviolation', ({ blockedURI, sourceFile }) =>
        console.error(`Content Security Policy blocked ${blockedURI} in ${sourceFile}`),
      ),
    );
    page.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });

    await page.goto(address);
    return new Visitor(page, touch);
  }

  /** Someone whose browser already holds a seat's token. */
  static async seated(server: string, id: string, token: string, viewport = DESKTOP, prepare?) {
    // Any address of the site gives access to its storage, and this one has nothing to draw.
    const visitor = await Visitor.arrive(`${server}/healthz`, viewport);
    await prepare?.(visitor.page);
    await visitor.page.evaluate(
      ([key, value]) => localStorage.setItem(key, value),
      [`virus-lab token ${id}`, token],
    );
    await visitor.page.goto(`${server}/t/${id}`);
    return visitor;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).first();
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) {
      this.taps += 1;
      const idle = this.button(name).and(this.page.locator(':not([aria-busy])'));
      await idle[this.touch ? 'tap' : 'click']();
    }
  }

  link(name: string | RegExp) {
    return this.page.getByRole('link', { name }).first();
  }

  follow(name: string | RegExp) {
    this.taps += 1;
    return this.link(name)[this.touch ? 'tap' : 'click']();
  }

  /** Where a lit target lies. Its invisible button follows it on the map. */
  async centreOf(name: string | RegExp) {
    await this.button(name).and(this.page.locator(':not([aria-disabled=true])')).waitFor();
    await this.settle();
    const { x, y, width, height } = await this.button(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The click goes to the canvas, as a player's would. */
  async tapMap(name: string | RegExp) {
    await this.tapAt(await this.centreOf(name));
  }

  /** A decision, and not the second half of a double tap: it waits until the place takes taps again. */
  async tapAt({ x, y }) {
    await this.page.waitForFunction(
      (at) => !document.elementFromPoint(at.x, at.y)?.matches('.tap-cover'),
      { x, y },
    );
    await this.touchAt({ x, y });
  }

  touchAt({ x, y }) {
    this.taps += 1;
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  sees(text: string | RegExp) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** With SCREENSHOTS set to a folder, keeps a picture of this moment for a person to look at. */
  async picture(name: string) {
    if (!process.env.SCREENSHOTS) return;
    await this.page.locator('.map:not(:has(canvas))').waitFor({ state: 'detached' });
    await this.settle();
    await this.page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}.png`),
      animations: 'disabled',
    });
  }

  /** Waits for a change to be laid out, followed by the camera, and drawn. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }
}
