import { expect, onTestFinished, test, vi } from 'vitest';

async function bareStage() {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (draw) => frames.push(draw));
  // These two are read as the stage's modules load.
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
  vi.stubGlobal('navigator', { userAgent: '' });
  onTestFinished(() => vi.unstubAllGlobals());
  const { Stage } = await import('#client/stage/stage.ts');
  const renderer = { canvas: new EventTarget(), render: vi.fn(), destroy: vi.fn() };
  return { stage: new Stage(renderer), renderer, nextFrame: () => frames.shift()?.() };
}

test('a frame that was asked for before the stage was destroyed touches nothing', async () => {
  const { stage, renderer, nextFrame } = await bareStage();
  const [tween, chore] = [vi.fn(), vi.fn()];
  stage.animate('piece', 60_000, tween);
  nextFrame();
  stage.watch(chore);
  stage.destroy();
  nextFrame();
  const calls = [tween, chore, renderer.render].map(({ mock }) => mock.calls.length);
  expect(calls).toEqual([1, 0, 1]);
});
