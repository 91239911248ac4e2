import { expect, test } from 'vitest';

import { alive, position, prepared, times } from '../support/game.ts';

test('AV-23 a cost is exact, in different cards of one’s own hand', () => {
  const game = position({ hand: 'run run crow', scouted: 'pub' });
  const paying = (...pay) => game.refusal({ type: 'retrieve', card: 'pub', pay });
  for (const pay of [['run'], ['run', 'run'], ['run', 'run-2', 'crow'], ['run', 'bicycle']])
    expect(paying(...pay)).toBe('wrongPayment');
  expect(paying('run', 'crow')).toBeUndefined();
});

test('AV-24 AV-25 an event is discarded, and a lasting card stays in play, doing nothing', () => {
  const game = position({
    hand: 'run bearTrap',
    attackers: '1 2',
    deck: 'pub crow lookout harpoon bicycle',
  });
  expect(game.refusal({ type: 'play', card: 'run' })).toBe('notLasting');
  game.send({ type: 'play', card: 'bearTrap' });
  expect(game.useRefusal('bearTrap', { targets: ['zombie1'] })).toBe('notPrepared');
  game
    .use('run', { targets: ['zombie2'] })
    .take('zombie1', 'leg')
    .done();
  expect(game.me).toMatchObject({
    discard: ['zombie2', 'run'],
    inPlay: [{ id: 'bearTrap', prepared: false }],
  });
});

test('AV-26 scouting turns up the top card, until there is none', () => {
  const game = position({ hand: 'run run run', areaDeck: 'pub crow' }).send({
    type: 'scout',
    card: 'run',
  });
  expect(game.me).toMatchObject({ scouted: ['pub'], areaDeck: ['crow'], discard: ['run'] });
  expect(
    game.send({ type: 'scout', card: 'run-2' }).refusal({ type: 'scout', card: 'run-3' }),
  ).toBe('areaEmpty');
});

test('AV-27 AV-59 a retrieved card comes into play, an event into the discards, and both are tallied', () => {
  const game = position({ hand: 'run run', scouted: 'crow secondWind' });
  game
    .send({ type: 'retrieve', card: 'crow', pay: ['run'] })
    .send({ type: 'retrieve', card: 'secondWind', pay: ['run-2'] });
  expect(game.me).toMatchObject({
    inPlay: [{ id: 'crow', prepared: false }],
    discard: ['run', 'run-2', 'secondWind'],
    retrieved: 2,
    hand: [],
  });
});

test('AV-28 preparing takes cards, a named card, ammo or nothing, and only from the play area', () => {
  const game = position({
    hand: 'run run survivor',
    unprepared: 'pub huntingRifle bearTrap',
    scouted: 'antidote',
  });
  expect(game.refusal({ type: 'prepare', card: 'pub', pay: ['run'] })).toBe('needsSurvivor');
  expect(game.refusal({ type: 'prepare', card: 'antidote' })).toBe('notInPlay');
  game.prepare('pub', ['survivor']).prepare('huntingRifle', ['run'], ['run-2']).prepare('bearTrap');
  expect(prepared(game.me)).toEqual(['pub', 'huntingRifle', 'bearTrap']);
  expect(game.refusal({ type: 'prepare', card: 'bearTrap' })).toBe('alreadyPrepared');
});

test('AV-29 AV-30 a card that is paid for stays, and once a turn comes round again', () => {
  const game = position({
    prepared: 'fireAxe',
    hand: 'run run',
    attackers: '1 1',
    deck: '2 pub crow lookout bicycle',
  });
  game.use('fireAxe', { pay: ['run'], targets: ['zombie1'] });
  expect(game.me).toMatchObject({ discard: ['run'], inPlay: [{ id: 'fireAxe', prepared: true }] });
  expect(game.useRefusal('fireAxe', { pay: ['run-2'], targets: ['zombie1-2'] })).toBe(
    'usedThisTurn',
  );
  expect(
    game
      .take('zombie1-2', 'leg')
      .done()
      .useRefusal('fireAxe', { pay: ['pub'], targets: ['zombie2'] }),
  ).toBeUndefined();
});

test('AV-31 AV-42 an attack is one zombie and one wound, and the brain is last', () => {
  const game = position({ attackers: '3' }, {});
  expect(game.refusal({ type: 'takeAttack', card: 'zombie3', slot: 'brain' })).toBe('wrongSlot');
  expect(game.refusal({ type: 'takeAttack', card: 'zombie3', slot: 'leg' }, 1)).toBe('targetGone');
  game.take('zombie3', 'arm');
  expect([alive(game.me), game.me.wounds, game.me.kills]).toEqual([[2], ['arm'], 1]);
  expect(game.refusal({ type: 'takeAttack', card: 'zombie3', slot: 'arm' })).toBe('wrongSlot');
});

test('AV-32 AV-51 vector 3: the rulebook’s turn with the Pub', () => {
  const game = position({
    hand: 'survivor safeHouse run run',
    prepared: 'survivor',
    scouted: 'pub',
    attackers: '1',
  });
  game
    .send({ type: 'retrieve', card: 'pub', pay: ['run', 'run-2'] })
    .prepare('pub', ['survivor'])
    .take('zombie1', 'leg');
  game.use('safeHouse', { targets: ['survivor-2'], count: 1 }).use('pub', { slots: ['leg'] });
  expect(game.me).toMatchObject({ saved: 1, wounds: [], hand: [], attackers: [] });
  expect([game.me.discard.length, game.me.zombiePile.length, prepared(game.me)]).toEqual([
    5,
    14,
    ['pub'],
  ]);
});

test('AV-32 a reaction is optional, comes after the rewards, and is not offered in vain', () => {
  const layout = { hand: 'safeHouse', prepared: 'survivor pub' };
  const save = (game) => game.use('safeHouse', { targets: ['survivor'] });
  const game = save(position(layout, { has: { wounds: ['arm'] } }));
  expect(game.useRefusal('pub', { seat: 1, slots: ['arm'] })).toBe('choiceFirst');
  game.send({ type: 'reward', take: 'saved' });
  expect(game.copy().use('pub', { seat: 1, slots: ['arm'] }).mate.wounds).toEqual([]);
  expect(game.send({ type: 'pass' }).useRefusal('pub', { seat: 1, slots: ['arm'] })).toBe(
    'onlyReacts',
  );
  expect(save(position(layout)).me.reactions).toEqual([]);
});

test('vector 5: a hand can be played or spent in any order', () => {
  const game = position({ hand: 'run antidote crow bicycle', attackers: '1', scouted: 'harpoon' });
  const retrieve = { type: 'retrieve', card: 'harpoon', pay: ['crow', 'bicycle'] };
  const moves = [
    { type: 'use', card: 'run', targets: ['zombie1'] },
    { type: 'play', card: 'antidote' },
    { type: 'scout', card: 'crow' },
    retrieve,
  ];
  expect(moves.map((move) => game.refusal(move))).toEqual(times(undefined, 4));
  expect(game.send(retrieve).useRefusal('harpoon', { targets: ['zombie1'] })).toBe('notPrepared');
});

test('AV-52 AV-53 vector 14: each saved Survivor has a reward of its own', () => {
  const game = position({ hand: 'safeHouse', prepared: 'survivor survivor', areaDeck: 'crow pub' });
  game
    .use('safeHouse', { targets: ['survivor', 'survivor-2'] })
    .send({ type: 'reward', take: 'card' })
    .send({ type: 'reward', take: 'saved' });
  expect(game.me).toMatchObject({
    saved: 1,
    areaDeck: ['pub'],
    inPlay: [{ id: 'crow', prepared: false }],
    retrieved: 1,
  });
  expect(game.me.discard).toHaveLength(3);
});

test('AV-54 a free event is discarded, and an empty area deck leaves only the count', () => {
  const game = position({
    hand: 'safeHouse',
    prepared: 'survivor survivor',
    areaDeck: 'run',
    scouted: 'pub',
  });
  game
    .use('safeHouse', { targets: ['survivor', 'survivor-2'] })
    .send({ type: 'reward', take: 'card' });
  expect(game.me).toMatchObject({ saved: 1, rewards: 0, scouted: ['pub'], inPlay: [] });
  expect(game.me.discard).toContain('run');
});

test('AV-35 vector 22: a Safe House with nobody to save is refused, and spending it heals nothing', () => {
  const game = position({
    hand: 'safeHouse',
    prepared: 'pub',
    unprepared: 'survivor',
    has: { wounds: ['leg'] },
  });
  expect(game.useRefusal('safeHouse', { targets: ['survivor'] })).toBe('noSurvivors');
  expect(game.send({ type: 'scout', card: 'safeHouse' }).me).toMatchObject({
    wounds: ['leg'],
    reactions: [],
  });
});
