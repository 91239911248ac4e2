import { expect, test } from 'vitest';

import { alive, position, times } from '../support/game.ts';

test('AV-33 AV-34 vector 4: the Chainsaw kills up to its number, of one player', () => {
  const game = position({ prepared: 'chainsaw', attackers: '4' }, { attackers: '2' });
  for (const count of [1, 4])
    expect(game.useRefusal('chainsaw', { targets: times('zombie4', count) })).toBeUndefined();
  expect(game.useRefusal('chainsaw', { seat: 1, targets: times('zombie2', 2) })).toBeUndefined();
  expect(game.useRefusal('chainsaw', { targets: ['zombie4', 'zombie2'] })).toBe('targetGone');
  expect(position({ prepared: 'chainsaw' }).useRefusal('chainsaw')).toBe('nothingToHit');
  expect(
    position({ prepared: 'chainsaw', attackers: '4 3' }).useRefusal('chainsaw', {
      targets: [...times('zombie4', 4), ...times('zombie3', 3)],
    }),
  ).toBe('tooMany');
});

test('AV-36 vector 13: a wounded leg bars Run!, but a team-mate may run for you', () => {
  const game = position(
    { hand: 'run', attackers: '2', has: { wounds: ['leg'] } },
    { hand: 'run secondWind' },
  );
  expect(game.useRefusal('run', { targets: ['zombie2'] })).toBe('legWound');
  expect(game.refusal({ type: 'scout', card: 'run' })).toBeUndefined();
  expect(game.useRefusal('secondWind', { seat: 0 }, 1)).toBe('noUse');
  expect(game.use('run', { seat: 0, targets: ['zombie2'] }, 1).me.discard).toEqual(['zombie2']);
});

test('AV-37 AV-38 vector 9: one discarded zombie sends its card to the discards', () => {
  const game = position({ prepared: 'bearTrap fireHose revolver+run', attackers: '3' }).use(
    'bearTrap',
    { targets: times('zombie3', 2) },
  );
  expect(alive(game.me)).toEqual([1]);
  expect(game.copy().use('fireHose', { targets: ['zombie3'] }).me.discard).toContain('zombie3');
  expect(
    game.use('revolver', { targets: ['zombie3'], ammo: ['run'] }).me.zombiePile.indexOf('zombie3'),
  ).toBe(9);
});

test('AV-39 vector 21: a card that is run from comes back whole, and its kills stay', () => {
  const game = position({ hand: 'run', prepared: 'bearTrap', attackers: '3', has: { wave: 0 } });
  game
    .use('bearTrap', { targets: times('zombie3', 2) })
    .use('run', { targets: ['zombie3'] })
    .done();
  expect([alive(game.me).toSorted(), game.me.kills]).toEqual([[1, 3], 2]);
});

test('AV-39 killing a whole card returns it to the pile, and counts only the living', () => {
  const game = position({ prepared: 'harpoon fireHose', attackers: '4' });
  game.use('fireHose', { targets: ['zombie4'] }).use('harpoon', { targets: ['zombie4'] });
  expect([game.me.zombiePile.length, game.me.kills]).toEqual([14, 3]);
});

test('AV-40 vector 10: a kill is its maker’s, and a removal is nobody’s', () => {
  const game = position({ prepared: 'sheepdog', attackers: '2' }, { prepared: 'bearTrap' });
  game
    .use('sheepdog', { targets: ['zombie2'] })
    .use('bearTrap', { seat: 0, targets: ['zombie2'] }, 1);
  expect([game.me.kills, game.mate.kills, game.me.zombiePile.length]).toEqual([0, 1, 14]);
});

test('AV-56 vector 26: in a discard pile only whole cards are hit, up to the number', () => {
  const game = position({ prepared: 'carAlarm chainsaw', discard: '1 2 3', deck: '4' });
  const hitting = (...hit) =>
    game.useRefusal('carAlarm', { targets: hit.map((size) => `zombie${size}`) });
  expect([hitting(3), hitting(1, 2), hitting(1, 3), hitting(2, 3), hitting(4)]).toEqual([
    undefined,
    undefined,
    undefined,
    'tooMany',
    'targetGone',
  ]);
  expect(game.useRefusal('chainsaw', { targets: ['zombie1'] })).toBe('targetGone');
});

test('AV-44 healing is for any one player, at the slots that the healer names', () => {
  const game = position(
    { prepared: 'bandage' },
    { hand: 'run', attackers: '1', has: { wounds: ['leg', 'arm'] } },
  );
  expect(game.useRefusal('bandage', { seat: 1, slots: ['leg', 'arm'] })).toBe('tooMany');
  expect(
    game.use('bandage', { seat: 1, slots: ['leg'] }).useRefusal('run', { targets: ['zombie1'] }, 1),
  ).toBeUndefined();
});

test('AV-45 vector 23: the Antidote prevents even a fatal wound, and only as it lands', () => {
  const game = position({ prepared: 'antidote', attackers: '1', has: { wounds: ['leg', 'arm'] } });
  expect(game.useRefusal('antidote')).toBe('onlyOnWound');
  game.send({ type: 'takeAttack', card: 'zombie1', prevent: 'antidote' });
  expect(game.me).toMatchObject({ attackers: [], wounds: ['leg', 'arm'], destroyed: ['antidote'] });
});

test('AV-45 what Painkillers leave over lasts for the turn alone', () => {
  const game = position({ prepared: 'painkillers', attackers: '1', deck: '2 run run run pub' });
  game.send({ type: 'takeAttack', card: 'zombie1', prevent: 'painkillers' }).done();
  expect(game.refusal({ type: 'takeAttack', card: 'zombie2' })).toBe('wrongSlot');
});

test('AV-46 vector 20: the Minigun spreads each shot, and its ammo is discarded', () => {
  const game = position({ prepared: 'minigun+run+pub+crow', attackers: '1 3' });
  game.use('minigun', { ammo: ['pub'], targets: ['zombie1', 'zombie3'] });
  expect(alive(game.me)).toEqual([2]);
  game.use('minigun', { ammo: ['run'], targets: times('zombie3', 2) });
  expect(game.me).toMatchObject({
    attackers: [],
    inPlay: [{ ammo: ['crow'] }],
    discard: ['pub', 'run'],
    kills: 4,
  });
});

test('AV-47 AV-50 vector 11: a wounded arm destroys a weapon, and its ammo is discarded', () => {
  const game = position({ prepared: 'shotgun+run+pub harpoon', attackers: '1' }).take(
    'zombie1',
    'arm',
  );
  expect(game.refusal({ type: 'done', done: true })).toBe('choiceFirst');
  expect(game.send({ type: 'destroy', targets: ['shotgun'] }).me).toMatchObject({
    destroyed: ['shotgun'],
    discard: ['run', 'pub'],
  });
});

test('AV-50 vector 27: a second vehicle destroys either one', () => {
  const game = position({ prepared: 'bulldozer', unprepared: 'bicycle', hand: 'run' }).prepare(
    'bicycle',
  );
  expect(game.refusal({ type: 'scout', card: 'run' })).toBe('choiceFirst');
  for (const card of ['bicycle', 'bulldozer'])
    expect(game.copy().send({ type: 'destroy', targets: [card] }).me.destroyed).toEqual([card]);
});

test('AV-48 AV-49 X ammo may be none, and only the Magazine loads the weapon after that', () => {
  const game = position({
    unprepared: 'minigun',
    prepared: 'magazine harpoon',
    hand: 'run',
    attackers: '2',
  }).prepare('minigun');
  expect(game.useRefusal('minigun', { targets: ['zombie2'] })).toBe('noAmmo');
  expect(game.useRefusal('minigun', { ability: 1, ammo: ['run'] })).toBe('noUse');
  expect(game.useRefusal('magazine', { targets: ['harpoon'] })).toBe('noWeapon');
  game
    .use('magazine', { targets: ['minigun'] })
    .use('minigun', { ammo: ['magazine'], targets: times('zombie2', 2) });
  expect(game.me).toMatchObject({ attackers: [], discard: ['magazine'] });
});
