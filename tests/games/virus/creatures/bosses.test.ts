import { expect, test } from 'vitest';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { A, afterClock, B, bossWith, scenario } from '../support/scenario.ts';

const spend = (outcome) => ({ type: 'spend', kills: [], dodges: [], ...outcome });
const shot = (loadout) => ({ type: 'shoot', at: '2,1', loadout });
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);
const cardOf = ({ board }) => board.creatures.c1.card;

test('V-50 a Boss card is revealed to a hero who enters, who may redraw it', () => {
  const game = scenario('[A]-[boss]', { bosses: ['grasping', 'swift'] });
  expect(cardOf(game)).toBeUndefined();
  expect(cardOf(game.move(A, 'east'))).toEqual(bossWith('grasping'));
  expect(game.refusal(A, game.step(A, 'west'))).toBe('decisionOpen');
  game.answer(A, { redraw: true }).answer(A);
  expect([cardOf(game), game.vault.bossDeck[0]]).toEqual(['swift', 'grasping'].map(bossWith));
  expect(game.hero(A).flipped).toHaveLength(1);
});

test('V-50 a shot reveals it, and so does any other contact or damage', () => {
  expect(scenario('[A]-[boss]').throw(A, shot({ cube: 1 })).awaited).toEqual([[A, 'boss']]);
  expect(afterClock('[A] [B]-[boss]').awaited).toEqual([[B, 'boss']]);
  for (const map of ['[A] [boss armed]', '[A] [boss laser]'])
    expect(cardOf(scenario(map, { bosses: ['swift'] })), map).toEqual(bossWith('swift'));
  expect(cardOf(scenario('[A] [boss dog armed]'))).toBeUndefined();
});

test.each(BOSSES)('V-50 $name fights with the numbers on its card', (card) => {
  const thrown = (wanted) => {
    const game = scenario('[A boss:swift]', { A: { bullet: 20 } }).arrange(({ board }) => {
      board.creatures.c1.card = card;
    });
    return game.fight(A, { cube: 1, bullet: wanted + Number(card.power === 'dazzling') });
  };
  const [kill, dodge] = [spend({ kills: ['c1'] }), spend({ dodges: ['c1'] })];
  expect(thrown(card.hitPoints * 3 - 1).refusal(A, kill)).toBe('notEnoughSuccesses');
  thrown(card.hitPoints * 3)
    .send(A, kill)
    .expectMap('[A]');
  expect(thrown(card.dodgeCost).refusal(A, dodge)).toBeUndefined();
  const struck = thrown(card.dodgeCost - 1);
  expect(struck.refusal(A, dodge)).toBe('notEnoughSuccesses');
  expect(struck.spend(A).wounds(A)).toHaveLength(card.damage);
});

test('V-43 a shotproof Boss cannot be killed by shooting, and another can', () => {
  const kill = (power) =>
    scenario(`[A]-[boss:${power}]`)
      .throw(A, shot({ cube: 5, bullet: 5 }))
      .refusal(A, spend({ kills: ['c1'] }));
  expect([kill('shotproof'), kill('swift')]).toEqual(['badTarget', undefined]);
});

test('a swift Boss moves its group 1 more, but only once its card is face up', () => {
  afterClock('[A]-[ ]-[ ]-[boss:swift zombie]').expectMap('[A]-[boss zombie]-[ ]-[ ]');
  afterClock('[A]-[ ]-[ ]-[boss]', { bosses: ['swift'] }).expectMap('[A]-[ ]-[boss]-[ ]');
});

test('a battering Boss is worth 6 against doors and barriers', () => {
  afterClock('[A]-[ ]2[boss:battering]').expectMap('[A]-[boss]-[ ]');
  afterClock('[A]-[ ]3[boss:battering]').expectMap('[A]-[ ]3[boss]');
  afterClock('[A B C D]D[boss:battering]').expectMap('[A B C D boss]-[ ]');
});

test('shields cancel the damage of a piercing Boss’s minions, but not its own', () => {
  const game = afterClock('[A boss:piercing dog]', { A: { shield: 3 } });
  expect([game.wounds(A).length, game.hero(A).stock.shield]).toEqual([3, 2]);
});

test('fleeing from a grasping Boss costs 1 more wound', () => {
  const game = scenario('[A boss:grasping]-[ ]', { A: { shield: 4 } }).move(A, 'east');
  expect(game.wounds(A)).toEqual(['flight', 'flight']);
});

test('throws at the room of a dazzling Boss lose a positive piece', () => {
  const loadout = { cube: 1, bullet: 8 };
  expect(successes(scenario('[A boss:dazzling]').fight(A, loadout))).toBe(7);
  expect(successes(scenario('[A]-[boss:dazzling]').throw(A, shot(loadout)))).toBe(5);
});

test('after moving, a brooding Boss is joined by a minion from the pool, if there is space', () => {
  const game = afterClock('[A]-[ ]-[boss:brooding]').expectMap('[A]-[boss tricker]-[ ]');
  expect(game.board.pool.tricker).toBe(9);
  afterClock('[A] [boss:brooding 5dog]').expectMap('[A] [boss 5dog]');
});

test('after moving, a spitting Boss deals 1 to each hero one open step away', () => {
  const { board } = afterClock('[D]-[A B]3[boss:spitting]D[C]');
  expect(board.heroes.map(({ wounds }) => wounds.length)).toEqual([1, 1, 0, 0]);
});

test('a bursting Boss deals 1 to each hero in its room when it dies', () => {
  const game = scenario('[A B boss:bursting]-[C]').fight(A, { cube: 3, bullet: 3 });
  const { board } = game.spend(A, { kills: ['c1'] });
  expect(board.heroes.map(({ wounds }) => wounds.length)).toEqual([1, 1, 0]);
});

test('explosives do not hurt a blastproof Boss', () => {
  scenario('[A] [boss:blastproof dog 6armed]').expectMap('[A] [boss]');
});

test('after moving, a corroding Boss takes 2 bullets from every hero within 2 rooms', () => {
  const game = scenario('[C]-[A B]-[ ]-[ ]-[boss:corroding]', { B: { bullet: 1 } });
  const { shop } = game.board;
  expect(game.endClock().board.heroes.map(({ stock }) => stock.bullet)).toEqual([8, 0, 10]);
  expect(game.board.shop.bullet).toBe(shop.bullet + 3);
});

test('minions in the room of a herding Boss cost 1 more to dodge', () => {
  const dodge = (bullet) =>
    scenario('[A boss:herding dog]')
      .fight(A, { cube: 1, bullet })
      .refusal(A, spend({ dodges: ['c2'] }));
  expect([dodge(1), dodge(2)]).toEqual(['notEnoughSuccesses', undefined]);
});

test('the final attack of a relentless Boss deals 1 more', () => {
  expect(afterClock('[A boss:relentless]').wounds(A)).toHaveLength(4);
});

test('minions that attack with a rallying Boss deal 1 more', () => {
  const wounds = (map) => afterClock(map, { A: { shield: 3 } }).wounds(A).length;
  expect([wounds('[A boss:rallying 2zombie]'), wounds('[A boss:piercing 2zombie]')]).toEqual([
    4, 3,
  ]);
});

test('a rallying Boss that has been killed rallies nobody', () => {
  const game = scenario('[A boss:rallying dog]').fight(A, { cube: 3, bullet: 4 });
  expect(game.spend(A, { kills: ['c1'] }).wounds(A)).toHaveLength(1);
});
