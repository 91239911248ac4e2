import { expect, test } from 'vitest';
import { STORY } from '#client/games/after-the-virus/missions/story.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import { targetsOf } from '#shared/games/after-the-virus/missions/goals.ts';
import { position, TestGame, times } from '../support/game.ts';

const OF_KIND = {
  survivor: ['survivor', 'survivor', 'survivor', 'survivor'],
  weapon: ['harpoon', 'fireAxe'],
  trap: ['bearTrap', 'spikePit', 'deadfall', 'carAlarm'],
  ally: ['crow', 'lookout', 'sheepdog'],
  vehicle: ['bicycle'],
  place: ['pub', 'workshop', 'radioMast'],
  medical: ['antidote', 'bandage', 'painkillers', 'surgeonsKit'],
};

/** A player who has exactly these numbers. */
function having(mission, numbers) {
  const { turn = 1, ammo = 0, wounds = 0, areaDeck, ...rest } = numbers;
  const cards = Object.entries(OF_KIND).flatMap(([kind, faces]) => faces.slice(0, rest[kind] ?? 0));
  const counts = Object.entries(rest).filter(([measure]) => !OF_KIND[measure]);
  const has = {
    ...Object.fromEntries(counts),
    wounds: ['leg', 'arm'].slice(0, wounds),
    ...(areaDeck && { areaDeck: times('run', areaDeck) }),
  };
  return {
    turn,
    options: { mission },
    prepared: [...cards, ...(ammo ? [`minigun${'+run'.repeat(ammo)}`] : [])].join(' '),
    has,
  };
}

function endingWith(mission, players, short?) {
  const targets = targetsOf(mission, players);
  const numbers = Object.fromEntries(targets.map(({ measure, wanted }) => [measure, wanted]));
  const step = short === 'wounds' || short === 'areaDeck' ? 1 : -1;
  const first = short ? { ...numbers, [short]: numbers[short] + step } : numbers;
  const game = position(having(mission, first), ...times(having(mission, numbers), players - 1));
  for (const seat of game.board.players.keys()) game.done(seat);
  return game.board.ending?.cause;
}

test.each(MISSION_IDS)(
  '%s is won with its numbers, and not with one player one short',
  (mission) => {
    for (const players of [1, 2, 3]) {
      expect(endingWith(mission, players)).toBe('goal');
      for (const { measure } of targetsOf(mission, players))
        expect(endingWith(mission, players, measure), measure).not.toBe('goal');
    }
    expect(TestGame.start(1, { mission }).me.wave).toBe(MISSIONS[mission].wave);
    expect([2, 3, 4]).toContain(STORY[mission][1].match(/[.!]( |$)/g).length);
  },
);

const opening = (mission) => TestGame.start(1, { mission }).me;

test('AV-6 a mission may change the setup', () => {
  expect(['2B', '3B', '3C'].map((mission) => opening(mission).scouted)).toEqual([
    ['bulldozer'],
    ['radioMast'],
    ['revolver'],
  ]);
  expect(opening('2B').areaDeck).toHaveLength(29);
  expect(opening('3C').inPlay).toEqual([]);
  expect([opening('3A').wounds, opening('5C').wounds]).toEqual([['leg'], ['arm']]);
  expect(opening('4A')).toMatchObject({ inPlay: [], destroyed: ['revolver'] });
  expect(opening('5B').zombiePile).toHaveLength(11);
});

test('AV-58 2C is lost at the reshuffle that brings its last wave', () => {
  const at = (wave) => position({ options: { mission: '2C' }, has: { wave } }).done().board.ending;
  const last = MISSIONS['2C'].failsAtWave;
  expect([at(last - 2), at(last - 1)]).toEqual([undefined, { cause: 'wave', seat: 0 }]);
});

test('AV-59 4B’s limit of one weapon beats the rules', () => {
  const game = position({
    options: { mission: '4B' },
    prepared: 'harpoon',
    unprepared: 'minigun',
  }).prepare('minigun');
  expect(game.refusal({ type: 'done', done: true })).toBe('choiceFirst');
});

test('5A has deliveries, with no attackers, and no other mission has', () => {
  const [deliver, options] = [{ type: 'deliver', card: 'run' }, { mission: '5A' }];
  expect(position({ options, hand: 'run' }).send(deliver).me).toMatchObject({
    delivered: 1,
    discard: ['run'],
  });
  expect(position({ options, hand: 'run', attackers: '1' }).refusal(deliver)).toBe('hasAttackers');
  expect(position({ hand: 'run' }).refusal(deliver)).toBe('noDeliveries');
});
