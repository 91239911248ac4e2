import type { Browser } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { pathOf } from './programs.ts';

export const CHROMIUM = {
  commands: ['chromium', 'chromium-browser', 'google-chrome'],
  setting: 'CHROMIUM_PATH',
  howToInstall: 'on Debian, apt-get install chromium',
};

/** A name for this computer that, like an address on a LAN, is not a secure origin. */
export const LAN_NAME = 'lab.test';
/** Chromium reads only the last such list, so ours must repeat Playwright's. */
const PLAYWRIGHT_DISABLES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding',
  'SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch',
];
/** Every window would load two web pages for its address bar, at over a second of processor time. */
const ADDRESS_BAR_PAGES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'];
/** It is started for every visitor, and a site on one origin never uses it. */
const SPARE_PROCESS = 'SpareRendererForSitePerProcess';
const ARGUMENTS = [
  `--disable-features=${[...PLAYWRIGHT_DISABLES, ...ADDRESS_BAR_PAGES, SPARE_PROCESS]}`,
  '--disable-quic',
  // With no graphics card these only go a longer way to the same pixels. WebGL stays on.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  '--no-proxy-server',
  // A test's Caddy signs its own, and no test may add to the roots that this computer trusts.
  '--ignore-certificate-errors',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

let launching: Promise<Browser> | undefined;

/** One browser serves all the tests of a worker, each in a context of its own, and ends with it. */
export function launched(): Promise<Browser> {
  launching ??= import('playwright-core').then(({ chromium }) =>
    chromium.launch({ executablePath: pathOf(CHROMIUM), args: ARGUMENTS }),
  );
  return launching;
}

/** Playwright turns the back/forward cache off, which people's browsers have on. */
export async function launchedWithPageCache(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const ignoreDefaultArgs = ['--disable-back-forward-cache'];
  const browser = await chromium.launch({
    executablePath: pathOf(CHROMIUM),
    args: ARGUMENTS,
    ignoreDefaultArgs,
  });
  onTestFinished(() => browser.close());
  return browser;
}
