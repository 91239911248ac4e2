import { expect, test } from 'vitest';
import { A, B, bossWith, C, scenario } from '../../support/scenario.ts';
import { bossGame, closingGo, moveBoss } from '../../support/variants.ts';

const KILL = { kills: ['c1'] };
const shot = (at) => ({ type: 'shoot', at, loadout: { cube: 3, bullet: 3 } });
const slain = (settings, edit = () => {}) =>
  bossGame('[A heavy:herding 3hurt]', settings)
    .arrange(edit)
    .fight(A, { cube: 1, bullet: 3 })
    .spend(A, KILL);

test('VV-12 spare successes damage a Boss, the damage stays, and the rest kills it', () => {
  const game = bossGame('[A heavy:herding]').fight(A, { cube: 2, bullet: 4 });
  game.spend(A, { dodges: ['c1'] }).expectMap('[A boss 2hurt]');
  game.fight(A, { cube: 2, bullet: 3 }).spend(A, KILL).expectMap('[A]');
});

test('VV-12 spare successes never take the last hit point', () => {
  const game = bossGame('[A heavy:herding]').fight(A, { cube: 4, bullet: 4 });
  game.spend(A).expectMap('[A boss 3hurt]');
});

test('VV-12 damage stays on every Boss, on no Leader, and only with a Boss player', () => {
  const thrown = (game) => game.fight(A, { cube: 1, bullet: 3 }).spend(A);
  thrown(bossGame('[A boss:herding]')).expectMap('[A boss hurt]');
  thrown(bossGame('[A desu]')).expectMap('[A desu]');
  thrown(scenario('[A boss:herding]')).expectMap('[A boss]');
});

test('VV-12 the damage of shots, blasts and lasers stays too', () => {
  const game = bossGame('[A]-[heavy:herding]').throw(A, shot('2,1'));
  game.spend(A).expectMap('[A]-[boss hurt]');
  bossGame('[A] [heavy:herding 2armed]').expectMap('[A] [boss 2hurt]');
  bossGame('[A] [laser heavy:herding]').expectMap('[A] [boss hurt]');
});

test('VV-12 V-50 a Boss whose card is redrawn starts unhurt, so it cannot be left with nothing', () => {
  const game = bossGame('[A]-[boss]-[B]', { bosses: ['swift', 'dazzling'] });
  game.move(A, 'east').move(B, 'west');
  game.arrange(({ board }) => Object.assign(board.creatures.c1, { hurt: 4 }));
  game.answer(A, { redraw: true }).expectMap('[ ]-[A B boss]-[ ]');
  expect(game.board.creatures.c1.card).toEqual(bossWith('dazzling'));
});

test('VV-12 a Boss that neither moves nor fights heals 1 a turn, and never lies down', () => {
  const game = bossGame('[A] [heavy:herding 2hurt]');
  game.nextClock().expectMap('[A] [boss hurt]');
  game.nextClock().nextClock().expectMap('[A] [boss]');
});

test('VV-12 one that has moved, even there and back, fought or been shot at does not heal', () => {
  const moved = closingGo('[A] [heavy:herding hurt]-[ ]', { level: 2 });
  moved.send(B, moveBoss('3,1')).send(B, moveBoss('2,1'));
  const fled = bossGame('[ ]-[A heavy:herding hurt]').move(A, 'west');
  const missed = bossGame('[A]-[heavy:herding hurt]');
  missed.throw(A, { ...shot('2,1'), loadout: { cube: 1 } }).spend(A);
  const hurts = [moved, fled, missed].map((game) => game.playTo('shop').board.creatures.c1.hurt);
  expect(hurts).toEqual([1, 1, 1]);
});

test('VV-12 a killed Boss’s card is discarded, and only a player left with none draws one', () => {
  const holding = slain();
  expect(holding.vault.bossDiscards).toEqual([bossWith('herding')]);
  expect(holding.seenBy(B).view.hand).toHaveLength(2);
  const game = slain({ hands: [['swift'], ['piercing']], bosses: ['grasping'] }, ({ vault }) => {
    vault.bossHands[B] = [];
  });
  expect(game.seenBy(B).view.hand).toEqual([bossWith('grasping')]);
  expect(JSON.stringify([game.seenBy(A), game.seenBy(C)])).not.toContain('grasping');
});

test('VV-12 an empty deck is rebuilt from the discards', () => {
  const game = slain({ hands: [[]] }, ({ vault }) => Object.assign(vault, { bossDeck: [] }));
  expect([game.seenBy(B).view.hand, game.vault.bossDiscards]).toEqual([[bossWith('herding')], []]);
});

test('VV-12 spare successes go to the weakest Boss first', () => {
  const game = bossGame('[A heavy:swift boss:dazzling]').fight(A, { cube: 4, bullet: 3 });
  const { c1, c2 } = game.spend(A).board.creatures;
  expect([c1.hurt, c2.hurt]).toEqual([1, 2]);
});
