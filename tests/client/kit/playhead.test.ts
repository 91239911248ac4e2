import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PACE } from '#client/games/virus/effects/pace.ts';
import { boardBefore } from '#client/games/virus/effects/rewind.ts';
import { Playhead } from '#client/kit/playhead/playhead.ts';
import { repeat } from '#shared/lists.ts';
import { A, scenario } from '#tests/games/virus/support/scenario.ts';

beforeEach(() => void vi.useFakeTimers().stubGlobal('document', { hidden: false }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Groups that walk, die on explosives, lie down and leave, and one that is bred. */
function slowPhase() {
  const game = scenario(
    '[dog]-[armed]-[blank]-[start A]-[red cube]-[blank]-[blank]-[zombie] [tricker] [blooder lying]',
    { level: 2 },
  );
  const before = game.send(A, { type: 'setOrders', acceptCreatures: true }).forgetFacts().board;
  return { before, after: game.endClock().board, facts: game.seenBy(A).facts };
}

function watched() {
  const [playhead, beats] = [new Playhead(PACE, () => false), []];
  playhead.onBeat((beat) => beats.push(beat));
  return { playhead, beats };
}

it('the facts of a slow phase rewind its creatures to where they stood', () => {
  const { before, after, facts } = slowPhase();
  const types = ['groupMoved', 'creatureKilled', 'groupLayDown', 'groupLeft', 'creaturePlaced'];
  expect(facts.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
  expect(boardBefore(after, facts).creatures).toEqual(before.creatures);
});

it('groups move one step a beat, and every fact is shown once, in order', () => {
  const [{ facts }, { playhead, beats }] = [slowPhase(), watched()];
  playhead.show(facts);
  expect(beats).toHaveLength(1);
  vi.runAllTimers();
  expect(beats.flat()).toEqual(facts);
  const moves = beats.map((beat) => beat.filter(({ type }) => type === 'groupMoved').length);
  expect(Math.max(...moves)).toBe(1);
  expect(playhead.waiting.value).toEqual([]);
});

it('what happens under the clock drops whatever was still to be shown', () => {
  const [{ facts }, { playhead, beats }] = [slowPhase(), watched()];
  playhead.show(facts);
  playhead.showAtOnce([{ type: 'clockStarted' }]);
  vi.runAllTimers();
  expect(beats.slice(1)).toEqual([[{ type: 'clockStarted' }]]);
});

it('a long march is hurried, so that it is over within eight seconds', () => {
  const { playhead } = watched();
  playhead.show(repeat(slowPhase().facts, 30).flat());
  vi.advanceTimersByTime(8000);
  expect(playhead.waiting.value).toEqual([]);
});

it('a backlog past its bound is skipped when more news comes, and is told of', () => {
  const [{ facts }, { playhead }, skipped] = [slowPhase(), watched(), []];
  playhead.onSkipped((dropped) => skipped.push(...dropped));
  playhead.show(facts);
  playhead.show(facts);
  expect(skipped).toEqual([]);
  playhead.show(repeat(facts, PACE.backlog).flat());
  playhead.show(facts);
  expect(skipped.length).toBeGreaterThan(PACE.backlog);
  expect(playhead.waiting.value.length).toBeLessThan(facts.length);
});

it('a hidden tab keeps nothing to show', () => {
  const { playhead, beats } = watched();
  document.hidden = true;
  playhead.show(slowPhase().facts);
  expect([playhead.waiting.value, beats]).toEqual([[], []]);
});
