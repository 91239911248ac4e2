import { parseArgs } from 'node:util';
import { report } from './report.ts';
import { measureAll } from './results.ts';

const { quick, json, before } = parseArgs({
  options: {
    quick: { type: 'boolean', default: false },
    json: { type: 'boolean', default: false },
    before: { type: 'string' },
  },
}).values;

/** A frame that never came would otherwise leave the run waiting for ever. */
const PATIENCE_MINUTES = quick ? 5 : 45;
setTimeout(() => {
  throw new Error(`The benchmark has not ended in ${PATIENCE_MINUTES} minutes`);
}, PATIENCE_MINUTES * 60_000).unref();
// So that the handlers run which remove its databases.
process.once('SIGINT', () => process.exit(130));

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;

const results = await measureAll(quick, before !== undefined);
console.log(json ? JSON.stringify(results, rounded) : report(results));
