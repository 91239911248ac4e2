import { expect, test } from 'vitest';
import { bundledCommand } from './command.ts';

const { run } = bundledCommand();
const simulate = (flags: string) => run(['simulate', ...flags.split(' ')]);

test('--json prints one object, which a seed repeats on any number of cores', async () => {
  const report = async (flags) => {
    const { code, stdout, stderr } = await simulate(`--game virus --games 3 --json ${flags}`);
    expect([code, stderr.replace(/Played .*\n/g, '')]).toEqual([0, '']);
    return JSON.parse(stdout);
  };
  const first = await report('--players 2 --options random --seed 1 --cores 3');
  const [wins, digest] = [expect.any(Number), expect.stringMatching(/^[0-9a-f]{64}$/)];
  expect(first).toMatchObject({ games: 3, wins, errors: 0, stuck: 0, digest });
  expect(await report('--players 2 --options random --seed 1 --cores 1')).toEqual(first);
  expect((await report('--players 2 --options random --seed 2')).digest).not.toBe(first.digest);
});

test('without --json it prints a report, and the options change the games', async () => {
  const atLevel = (level) => simulate(`--players 1 --games 2 --options {"level":${level}}`);
  const [easy, hard] = await Promise.all([atLevel(1), atLevel(3)]);
  expect(easy.stdout).toMatch(
    /^2 games: \d won, 0 errors, 0 stuck\. Digest \w+\nWin rate: \d+% \(95% interval/,
  );
  expect(easy.stdout).toMatch(/way opened +100% of games, on turn/);
  expect(hard.stdout).toMatch(/^2 games/);
  expect(hard.stdout).not.toBe(easy.stdout);
});

test.for([
  ['--game chess', 'virus'],
  ['--players 5', 'seats 1 to 4'],
  ['--games 0', 'whole number'],
  ['--options {level', 'must be JSON'],
  ['--options {"level":4}', 'level: must be 1, 2 or 3'],
])('%s is refused in one line', async ([flags, part]) => {
  const stderr = expect.stringMatching(new RegExp(`^error: .*${part}.*\n$`));
  expect(await simulate(flags)).toEqual({ code: 1, stdout: '', stderr });
});
