import { expect, onTestFinished, test, vi } from 'vitest';

async function bareCanvas() {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (draw) => frames.push(draw));
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('devicePixelRatio', 1);
  // These two are read as the canvas's modules load.
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
  vi.stubGlobal('navigator', { userAgent: '' });
  onTestFinished(() => vi.unstubAllGlobals());
  const { MapCanvas } = await import('#client/map/map-canvas.ts');
  const renderer = { canvas: new EventTarget(), resolution: 1, render: vi.fn(), destroy: vi.fn() };
  return { canvas: new MapCanvas(renderer), renderer, nextFrame: () => frames.shift()?.() };
}

test('a frame that was asked for before the canvas was destroyed touches nothing', async () => {
  const { canvas, renderer, nextFrame } = await bareCanvas();
  const [tween, chore] = [vi.fn(), vi.fn()];
  canvas.animate('piece', 60_000, tween);
  nextFrame();
  canvas.watch(chore);
  canvas.destroy();
  nextFrame();
  const calls = [tween, chore, renderer.render].map(({ mock }) => mock.calls.length);
  expect(calls).toEqual([1, 0, 1]);
});
