import { seedFrom } from '#server/table/engine/random.ts';

export const record = (id) => ({ id, watchId: `watch-${id}`, game: 'tally', seed: seedFrom(id) });
export const access = { listed: true, locked: false, spectatorLimit: 9 };
export const seats = [{ name: 'Zoë 🧪', bot: false, avatar: 2 }];
export const summary = { status: 'lobby', options: { level: 2 }, access, seats };
export const snapshot = (sequence) => ({ sequence, version: 1, state: { at: sequence } });
export const entry = (sequence) => ({
  sequence,
  version: 1,
  time: 2 ** 33 + sequence,
  savedAt: 5,
  input: { kind: 'time' },
  facts: [{ fact: 'psst', audience: [1] }],
  patches: [{ op: 'replace', path: ['at'], value: sequence }],
});
