import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { freePort, Service } from '../services/service.ts';
import type { Remote } from './remote.ts';

export const WEBKIT = {
  commands: ['WebKitWebDriver'],
  setting: 'WEBKIT_DRIVER_PATH',
  howToInstall: 'on Debian, apt-get install webkit2gtk-driver',
};

/** WebKitGTK has no headless mode. */
export const XVFB = {
  commands: ['Xvfb'],
  setting: 'XVFB_PATH',
  howToInstall: 'on Debian, apt-get install xvfb',
};

async function startDisplay(): Promise<string> {
  const args = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'];
  const screen = new Service(pathOf(XVFB), args, { ready: /^\d+\n/m, stop: 'SIGTERM' });
  onTestFinished(() => screen.stop());
  await screen.start();
  return `:${/^\d+$/m.exec(screen.said)[0]}`;
}

/** WebKitGTK, over WebDriver, until the test ends. */
export async function startWebKit(): Promise<Remote> {
  const [port, HOME, DISPLAY] = [await freePort(), tempFolder(), await startDisplay()];
  const driver = spawn(pathOf(WEBKIT), [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, HOME, DISPLAY },
    stdio: 'ignore',
  });
  onTestFinished(() => driver.kill() && once(driver, 'exit'));
  const call = async (path: string, body?: object, method = body ? 'POST' : 'GET') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await vi.waitFor(() => call('/status'), 30_000);
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => call(session, undefined, 'DELETE'));
  await call(`${session}/window/rect`, { x: 0, y: 0, width: 1280, height: 850 });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call(`${session}/actions`, { actions }),
    screenshot: () => call(`${session}/screenshot`),
  };
}
