// Says which way each of the bots' weights should move: see "Tuning" in docs/bots.md.
import { parseArgs } from 'node:util';
import { parse } from 'zod/mini';
import { virus } from '#server/games/virus/game.ts';
import { playGame } from '#server/simulation/play-out.ts';
import { isTeamWin } from '#server/simulation/report.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import {
  DETOURS,
  REDRAWS,
  RESERVE,
  SEARCHING,
  WANTS,
  WORTH,
} from '#shared/games/virus/ai/weights.ts';
import { range, sum } from '#shared/lists.ts';

const GROUPS: Record<string, Record<string, number>> = {
  WORTH,
  WANTS,
  DETOURS,
  SEARCHING,
  REDRAWS,
  RESERVE,
};
const FACTOR = 1.5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: 'string', default: '1' },
    options: { type: 'string', default: '{}' },
    deals: { type: 'string', default: '1000' },
    seed: { type: 'string', default: 'tuning' },
  },
});
const plan = {
  players: Number(values.players),
  options: parse(virus.optionsParser, JSON.parse(values.options)),
  seed: values.seed,
};
if (positionals.length === 0) throw new Error('Name the weights to try, such as WORTH.cube');
const weights = positionals.map((name) => {
  const [groupName = '', key = ''] = name.split('.');
  const group = GROUPS[groupName];
  const value = group?.[key];
  if (!group || value === undefined) throw new Error(`There is no weight ${name}`);
  return { name, group, key, value, gains: [] as number[] };
});

function winsWith(signs: number[], deal: number): number {
  for (const [at, { group, key, value }] of weights.entries())
    group[key] = value * FACTOR ** (signs[at] ?? 0);
  return Number(isTeamWin(playGame(virus, plan, deal)));
}

// Each deal is played twice, with every weight moved at random and then the other way. Over many
// deals the others cancel out, so one run measures them all.
const random = openStream(seedFrom(values.seed), 'signs', {});
for (const deal of range(Number(values.deals))) {
  const signs = weights.map(() => random.below(2) * 2 - 1);
  const gain =
    winsWith(signs, deal) -
    winsWith(
      signs.map((sign) => -sign),
      deal,
    );
  for (const [at, { gains }] of weights.entries()) gains.push(gain * (signs[at] ?? 0));
}

console.table(
  weights.map(({ name, value, gains }) => ({
    name,
    value,
    'points gained by more': Math.round((100 * sum(gains, Number)) / gains.length),
    '±': Math.round((196 * Math.sqrt(sum(gains, (gain) => gain ** 2))) / gains.length),
  })),
);
