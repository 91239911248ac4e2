import { expect, test } from 'vitest';
import { showCode, withoutCode } from '#shared/table/codes.ts';
import { ofSeats, tallyLobby } from '#tests/support/tally-table.ts';

test('no frame, answer or error hands a spectator the invitation of an open lobby', async () => {
  const { server, id, watchId, token, host } = await tallyLobby();
  const spectator = await server.connect(watchId);
  await host.say(`Sit down at ${server.url}/t/${id}`);
  await server.sit(id, id);
  await spectator.ask('start');
  await host.ask('setOptions', { options: { seats: 4 } });

  const route = `/api/tables/${watchId}`;
  const answers = await Promise.all([
    ...['', '/listing', '/replay'].map((path) => server.get(route + path)),
    ...['/seats', '/connections', '/transfers'].map((path) =>
      server.post(route + path, { name: 'Eve' }),
    ),
  ]);
  const late = await server.connect(watchId);
  await spectator.clock();
  const frames = Buffer.concat([...spectator.frames, ...late.frames]);
  const seen = frames.toString() + JSON.stringify(answers.map(({ body }) => body));
  expect([watchId, 'Sit down', id, token].map((text) => seen.includes(text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(ofSeats(spectator, 'name')).toEqual(['Ada', 'Grace', '••••']);
});

test('chat blanks the invitation and leaves the watch code', async () => {
  const { id, watchId, host } = await tallyLobby();
  await host.say(`Play: ${showCode(id).toLowerCase()}, or ${id}. Watch: ${watchId}`);
  expect(host.chat[0].text).toBe(`Play: ••••, or ••••. Watch: ${watchId}`);
});

test.for([
  'ab01-cd23-ef45',
  'A B O I C D 2 3 E F 4 5',
  'ABol — CD23 — EF45',
  'AB01 -- CD23 -- EF45',
  'AB01+CD23|EF45',
  'AB01\u200bCD23\u00adEF45',
  'ＡＢ０１ＣＤ２３ＥＦ４５',
])('a code is blanked however it is typed: %s', (typed) => {
  expect(withoutCode(`Zoë² 🧪: ${typed}, ok?`, 'AB01CD23EF45')).toBe('Zoë² 🧪: ••••, ok?');
});
