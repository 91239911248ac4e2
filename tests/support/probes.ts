import type { Page } from 'playwright-core';

/** Counts the frames that the page asks for, as `window.probe`. The test's own are not among them. */
export function countFrames(page: Page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame.bind(window);
    const probe = { frames: 0, nextFrame: () => new Promise(request) };
    Object.assign(window, { probe });
    window.requestAnimationFrame = (callback) => {
      if (new Error().stack.includes('/assets/')) probe.frames += 1;
      return request(callback);
    };
  });
}

/** Waits until several frames have gone by that the page did not ask for, and gives the count. */
export function waitUntilStill(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const { probe } = window;
    for (let [quiet, seen] = [0, -1]; quiet < 10; await probe.nextFrame()) {
      quiet = probe.frames === seen ? quiet + 1 : 0;
      seen = probe.frames;
    }
    return probe.frames;
  });
}

/** Records each sound that is started, as `window.heard`: its length in samples, peak and gain. */
export function recordSounds(page: Page) {
  return page.addInitScript(() => {
    const heard = [];
    Object.assign(window, { heard });
    let gain: GainNode;
    const [{ createGain }, { start }] = [AudioContext.prototype, AudioBufferSourceNode.prototype];
    AudioContext.prototype.createGain = function () {
      gain = createGain.call(this);
      return gain;
    };
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer
        .getChannelData(0)
        .reduce((most, one) => Math.max(most, Math.abs(one)), 0);
      heard.push({ length: this.buffer.length, peak, gain: gain.gain.value });
      start.call(this);
    };
  });
}

/** Holds back all that the page sends to its table, as a slow network would, until told to let go. */
export async function holdSending(page: Page) {
  const letGo = await page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (data) {
      held.push([this, data.slice()]);
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const [socket, data] of held) socket.send(data);
    };
  });
  return () => letGo.evaluate((release) => release());
}

/** Stops the page's animations, by which it tells a slip from a decision. Gives what lets them go. */
export async function holdAnimations(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  return () => session.send('Animation.setPlaybackRate', { playbackRate: 1 });
}
