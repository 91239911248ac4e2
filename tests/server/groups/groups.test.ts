import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { HERE_EVERY_MS } from '#shared/table/groups.ts';
import { onBothStores } from '#tests/support/both-stores.ts';
import { begin, finish, gather, playThrough, visitors } from '#tests/support/evening.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { turnTally } from '#tests/support/tally.ts';
import { failed, OK, tallyServer } from '#tests/support/tally-table.ts';

const DAY_MS = 86_400_000;

/** Ada hosts it, and Grace is a member. */
async function fridays(start = tallyServer, setup = {}) {
  const { server, wall } = await start(setup);
  const [ada, grace, alan] = await visitors(server, 3);
  const { invitation } = (await ada.post('/api/groups', { groupName: 'Fridays', name: 'Ada' }))
    .body;
  const link = `/api/groups/${invitation}`;
  await grace.post(`${link}/members`, { name: 'Grace' });
  const see = async (device) => (await device.get(link)).body;
  return { server, wall, ada, grace, alan, invitation, link, see, graceId: (await see(grace)).me };
}

onBothStores((test, start) => {
  test('one link has the members, chat, tables and results, through a restart', async () => {
    const { server, wall, ada, grace, alan, invitation, link, see } = await fridays(start);
    expect(await see(alan)).toEqual({ name: 'Fridays', memberCount: 2 });
    await grace.post(`${link}/chat`, { text: ' <b>Tonight?</b> ' });
    const first = await playThrough([ada, grace], { group: invitation });
    expect(await first.players[0].ask('rematch')).toEqual(OK);
    wall.advance(1);
    const lobby = await gather([ada], { group: invitation });
    await playThrough([ada]);

    const again = await server.restart();
    wall.advance(3 * HERE_EVERY_MS);
    const view = await see(grace.at(again));
    expect(view).toMatchObject({
      members: [
        { name: 'Ada', here: false },
        { name: 'Grace', here: true },
      ],
      chat: [{ name: 'Grace', text: '<b>Tonight?</b>' }],
      tables: [{ id: lobby.id }, { watchId: first.players[0].table.rematch, seated: true }],
      results: [{ watchId: first.watchId, outcome: { winners: [0, 1] } }],
    });
    expect(view.tables[0].seated).toBeUndefined();
    expect(JSON.stringify(view)).not.toMatch(/Hash|[\w-]{43}/);
    expect((await ada.at(again).get('/api/front-page')).body.groups).toEqual([
      { invitation, name: 'Fridays', here: 1 },
    ]);
    const [{ endedAt, watchId }] = view.results;
    expect(
      (await ada.at(again).get(`${link}/results?before=${endedAt}_${watchId}`)).body.games,
    ).toEqual([]);
  });

  test('a table becomes a group of those who sit at it, with its result and its rematch', async () => {
    const { server } = await start();
    const [ada, grace, alan] = await visitors(server, 3);
    const { id, watchId, players } = await playThrough([ada, grace]);
    await players[0].ask('rematch');
    const make = (device) => device.post(`/api/tables/${id}/group`, { groupName: 'Fridays' });
    expect(await make(alan)).toMatchObject(failed(401, 'wrongToken'));
    expect(await make(grace)).toMatchObject(failed(403, 'notHost'));
    const answers = await Promise.all([make(ada), make(ada)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await ada.get('/api/front-page')).body.groups).toHaveLength(1);

    await players[0].until(() => players[0].seat.group);
    const link = `/api/groups/${players[0].seat.group}`;
    expect((await ada.get(link)).body).toMatchObject({
      members: [{ name: 'Ada' }, { name: 'Grace' }],
      results: [{ watchId }],
      tables: [{ seated: true }],
    });
    // A guest at a later table is told this code too.
    expect(await alan.post(`${link}/members`, { name: 'Alan' })).toMatchObject(
      failed(403, 'notAMember'),
    );
  });

  test('the host can delete a line, block, replace the link and hand over, and nobody else can', async () => {
    const { ada, grace, alan, link, see, graceId } = await fridays(start);
    await grace.post(`${link}/chat`, { text: 'Rude' });
    const [line] = (await see(ada)).chat;
    for (const action of [
      'settings',
      'invitation',
      'hand-over',
      'remove',
      'block',
      'unblock',
      'delete-line',
    ])
      expect(await grace.post(`${link}/${action}`, { id: line.id, name: 'Mine' })).toMatchObject(
        failed(403, 'notHost'),
      );
    await ada.post(`${link}/delete-line`, { id: line.id });
    await ada.post(`${link}/block`, { id: graceId });
    expect(await see(ada)).toMatchObject({
      chat: [],
      members: [{ name: 'Ada' }],
      blocked: [{ name: 'Grace' }],
    });
    expect(await grace.post(`${link}/members`, { name: 'Not Grace' })).toMatchObject(
      failed(403, 'blocked'),
    );
    expect((await grace.get('/api/front-page')).body.groups).toEqual([]);

    await ada.post(`${link}/invitation`, {});
    expect(await alan.get(link)).toMatchObject(failed(403, 'notAMember'));
    await ada.post(`${link}/unblock`, { id: graceId });
    await grace.post(`/api/groups/${(await see(ada)).invitation}/members`, { name: 'ada' });
    await ada.post(`${link}/hand-over`, { id: (await see(grace)).me });
    expect((await see(ada)).members).toMatchObject([{ name: 'ada (2)' }, { name: 'Ada' }]);
  });

  test('only the last lines of chat are kept', async () => {
    lowerLimit(LIMITS.perGroup, 'chatLines', 3);
    const { ada, link, see } = await fridays(start);
    for (const line of range(5)) await ada.post(`${link}/chat`, { text: `${line}` });
    expect((await see(ada)).chat.map(({ text }) => text)).toEqual(['2', '3', '4']);
  });

  test('a group goes with its last member or by retention, and its tables play on', async () => {
    const { server, wall, ada, grace, alan, invitation, link } = await fridays(start);
    const other = `/api/groups/${(await alan.post('/api/groups', { groupName: 'Idle', name: 'Alan' })).body.invitation}`;
    const { players } = await begin([ada, grace], { group: invitation });
    for (const member of [ada, grace]) await member.post(`${link}/leave`, {});
    expect(await ada.get(link)).toMatchObject(failed(404, 'unknownGroup'));
    await finish(players);

    wall.advance(DAY_MS);
    const again = await server.restart({ retention: { group: 1 } });
    await expect.poll(async () => (await again.get(other)).status, { timeout: 30_000 }).toBe(404);
  });
});

test('one who is no member can neither read nor write nor add a table', async () => {
  const { alan, invitation, link } = await fridays();
  const answers = [
    await alan.get(`${link}/results`),
    await alan.post(`${link}/chat`, { text: 'Hello' }),
    await alan.post(`${link}/here`, {}),
    await alan.post('/api/tables', { game: 'tally', name: 'Alan', group: invitation }),
  ];
  for (const answer of answers) expect(answer).toMatchObject(failed(403, 'notAMember'));
});

test('members and groups have their limits', async () => {
  lowerLimit(LIMITS.perGroup, 'members', 2);
  lowerLimit(LIMITS.perPlayer, 'groups', 1);
  const { ada, alan, link } = await fridays();
  expect(await alan.post(`${link}/members`, { name: 'Alan' })).toMatchObject(
    failed(409, 'groupFull'),
  );
  expect(await ada.post('/api/groups', { groupName: 'More', name: 'Ada' })).toMatchObject(
    failed(409, 'tooManyGroups'),
  );
});

test('guessing at groups is stopped, and members get in all the same', async () => {
  lowerLimit(LIMITS.perAddress, 'wrongCodes', 2);
  const { ada, alan, link } = await fridays(tallyServer, { rateLimit: true });
  for (const _ of range(2)) await alan.get('/api/groups/00000000000000');
  expect([(await alan.get(link)).status, (await ada.get(link)).status]).toEqual([429, 200]);
});

test('the link to a call is https, as people paste it, or is refused', async () => {
  const { ada, link, see } = await fridays();
  const set = (voiceLink) => ada.post(`${link}/settings`, { name: 'Fridays', voiceLink });
  for (const typed of [
    'https://meet.example/a-b',
    ' meet.example/a-b ',
    '<HTTPS://Meet.Example/a-b>',
  ]) {
    expect((await set(typed)).status).toBe(200);
    expect((await see(ada)).voiceLink).toBe('https://meet.example/a-b');
  }
  for (const typed of [
    'http://meet.example',
    'javascript:alert(1)',
    'https://bank.example@meet.example',
    'our usual call',
    `meet.example/${'a'.repeat(300)}`,
  ])
    expect(await set(typed), typed).toMatchObject(failed(400, 'badVoiceLink'));
  await set('');
  expect((await see(ada)).voiceLink).toBeUndefined();
});

const untimed = { games: [{ ...turnTally, dailyScore: () => [] }] };

test('a group’s block holds at its tables and their rematches, and a table’s block hides it in the group', async () => {
  const { ada, grace, alan, invitation, link, see, graceId } = await fridays(tallyServer, untimed);
  await alan.post(`${link}/members`, { name: 'Alan' });
  const { players } = await playThrough([ada, grace], { group: invitation });
  const lobby = await gather([ada, alan], { group: invitation });
  await lobby.players[0].ask('block', { seat: 1 });
  expect([(await see(alan)).tables.length, (await see(grace)).tables.length]).toEqual([0, 1]);

  await ada.post(`${link}/block`, { id: graceId });
  expect(await grace.post(`/api/tables/${lobby.id}/seats`, { name: 'Grace' })).toMatchObject(
    failed(403, 'blocked'),
  );
  await players[0].ask('rematch');
  expect((await ada.play(players[0].seat.rematch)).table.seats).toMatchObject([{ name: 'Ada' }]);
});

test('a rematch is not the group’s once its host has left that', async () => {
  const { ada, grace, invitation, link, see } = await fridays(tallyServer, untimed);
  const { players } = await playThrough([ada], { group: invitation });
  await ada.post(`${link}/leave`, {});
  await players[0].ask('rematch');
  expect((await see(grace)).tables).toEqual([]);
});

test('a group does not give today’s deal away, and playing it again by a link counts as an attempt', async () => {
  const { ada, grace, invitation, see } = await fridays(tallyServer, untimed);
  const { id, watchId, players } = await begin([ada], { group: invitation }, '/api/daily');
  const codes = new RegExp(`${id}|${watchId}`);
  expect(JSON.stringify(await see(grace))).not.toMatch(codes);
  await finish(players);
  expect(JSON.stringify(await see(grace))).not.toMatch(codes);
  await finish((await begin([grace], {}, `/api/tables/${watchId}/again`)).players);
  expect((await see(grace)).results).toMatchObject([{ watchId }]);
});
