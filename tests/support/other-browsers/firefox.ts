import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { freePort, Service } from '../services/service.ts';
import type { Remote } from './remote.ts';

export const FIREFOX = {
  commands: ['firefox-esr', 'firefox'],
  setting: 'FIREFOX_PATH',
  howToInstall: 'on Debian, apt-get install firefox-esr',
};

/** No name is looked up, so that it talks to the test's server and to nothing else. */
const PREFERENCES = { 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** A headless Firefox, over WebDriver BiDi, until the test ends. */
export async function startFirefox(): Promise<Remote> {
  const [port, profile] = [await freePort(), tempFolder()];
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const firefox = new Service(
    pathOf(FIREFOX),
    ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', `${port}`],
    { ready: /WebDriver BiDi listening/, stop: 'SIGTERM' },
    { env: { ...process.env, HOME: profile } },
  );
  onTestFinished(() => firefox.stop());
  await firefox.start();

  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  // One at a time, and no events are asked for, so the next message is the answer.
  const send = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result || result.exceptionDetails)
      throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 1280, height: 800 } });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const script = {
        expression: `Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`,
        target: { context },
        awaitPromise: true,
      };
      return JSON.parse((await send('script.evaluate', script)).result.value);
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
  };
}
