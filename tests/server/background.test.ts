import { expect, onTestFinished, test, vi } from 'vitest';
import { Background } from '#server/background.ts';
import { range } from '#shared/lists.ts';

/** Each step takes one millisecond, after some awaiting of its own. `|` marks a turn of the event loop. */
async function orderOf(lanes: string[]): Promise<string> {
  let [time, order, isDone] = [0, '', false];
  const background = new Background(() => time);
  const steps = lanes.map(async (lane) => {
    await background.turn(lane);
    for (const _ of range(5)) await undefined;
    time += 1;
    order += lane[0];
  });
  const mark = () => {
    order += '|';
    if (!isDone) setImmediate(mark);
  };
  setImmediate(mark);
  await Promise.all(steps);
  isDone = true;
  return order;
}

test('a turn of the event loop has only a slice of the work that waits', async () => {
  expect(await orderOf(range(5).map(() => 'bots'))).toBe('bb|bb|b');
});

test('no amount of one kind of work keeps another waiting', async () => {
  expect(await orderOf(['bots', 'bots', 'bots', 'bots', 'loads', 'upkeep'])).toBe('bl|ub|bb');
});

test('work waits for a command that is under way, but not for one that never ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const [background, done] = [new Background(), []];
  const afterSomeTurns = async () => {
    for (const _ of range(5)) await new Promise(setImmediate);
    return [...done];
  };
  let answer: () => void;
  background.giveWayTo(
    new Promise((resolve) => {
      answer = resolve;
    }),
  );
  background.turn('bots').then(() => done.push('first'));
  expect(await afterSomeTurns()).toEqual([]);
  answer();
  expect(await afterSomeTurns()).toEqual(['first']);

  background.giveWayTo(new Promise(() => undefined));
  background.turn('bots').then(() => done.push('second'));
  expect(await afterSomeTurns()).toEqual(['first']);
  vi.runOnlyPendingTimers();
  expect(await afterSomeTurns()).toEqual(['first', 'second']);
});

test('long inputs go on in a slice of their own, which waits for no command', async () => {
  let [time, order] = [0, ''];
  const background = new Background(() => time);
  background.giveWayTo(new Promise(() => undefined));
  function* steps(name: string, count: number) {
    for (const _ of range(count)) {
      time += 1;
      order += name;
      yield;
    }
    return name;
  }
  const both = Promise.all(['a', 'b'].map((name) => background.inSlices(steps(name, 5))));
  for (const _ of range(4)) {
    order += '|';
    await new Promise(setImmediate);
  }
  expect([order, await both]).toEqual(['aabb|aa|bb|ab|', ['a', 'b']]);
});
