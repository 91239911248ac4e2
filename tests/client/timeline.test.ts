import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { PACE } from '#client/games/virus/show/pace.ts';
import { boardBefore } from '#client/games/virus/show/rewind.ts';
import { Timeline } from '#client/stage/timeline.ts';
import { repeat } from '#shared/lists.ts';
import { A, scenario } from '#tests/support/virus/scenario.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
  const [timeline, beats] = [new Timeline(PACE), []];
  timeline.onBeat((beat) => beats.push(beat));
  return { timeline, beats };
}

it('the facts of a slow phase rewind its creatures to where they stood', () => {
  const { before, after, facts } = slowPhase();
  const types = ['groupMoved', 'creatureKilled', 'groupLayDown', 'groupLeft', 'creaturePlaced'];
  expect(facts.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
  expect(boardBefore(after, facts).creatures).toEqual(before.creatures);
});

it('groups move one step a beat, and every fact is shown once, in order', () => {
  const [{ facts }, { timeline, beats }] = [slowPhase(), watched()];
  timeline.showInTurn(facts);
  expect(beats).toHaveLength(1);
  vi.runAllTimers();
  expect(beats.flat()).toEqual(facts);
  const moves = beats.map((beat) => beat.filter(({ type }) => type === 'groupMoved').length);
  expect(Math.max(...moves)).toBe(1);
  expect(timeline.waiting.value).toEqual([]);
});

it('what happens under the clock drops whatever was still to be shown', () => {
  const [{ facts }, { timeline, beats }] = [slowPhase(), watched()];
  timeline.showInTurn(facts);
  timeline.showAtOnce([{ type: 'clockStarted' }]);
  vi.runAllTimers();
  expect(beats.slice(1)).toEqual([[{ type: 'clockStarted' }]]);
});

it('a long march is hurried, so that it is over within eight seconds', () => {
  const { timeline } = watched();
  timeline.showInTurn(repeat(slowPhase().facts, 30).flat());
  vi.advanceTimersByTime(8000);
  expect(timeline.waiting.value).toEqual([]);
});
