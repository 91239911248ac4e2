import { expect, test } from 'vitest';
import { foesOf } from '#shared/games/virus/combat/combat.ts';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { repeat } from '#shared/lists.ts';
import { A, B, C, scenario } from '../support/scenario.ts';

const shares = ({ board }) =>
  board.heroes.map((hero) => foesOf(board, hero).map(({ figure }) => figure));
const successes = ({ board }) => successesOf(board, Object.values(board.rounds)[0]);
const offer = (bullet) => ({ type: 'fight', joint: true, loadout: { cube: 1, bullet } });
const join = (bullet) => ({ type: 'joinFight', loadout: { cube: 1, bullet } });
const NOTHING = { type: 'spend', kills: [], dodges: [] };

test('V-44 creatures are shared evenly, the worst to the healthiest hero', () => {
  const game = scenario('[A B dog desu]', { A: { wounds: 1 } });
  expect(shares(game)).toEqual([['dog'], ['desu']]);
  expect(
    shares(scenario('[A B C 4dog]'))
      .map((foes) => foes.length)
      .sort(),
  ).toEqual([1, 1, 2]);
});

test('V-44 a hero fights, and is attacked by, only their own share', () => {
  const game = scenario('[A B blooder dog]').fight(B, { cube: 1, bullet: 3 });
  expect(game.refusal(B, { ...NOTHING, kills: game.ids('blooder') })).toBe('badTarget');
  game.spend(B).endClock();
  expect(game.wounds(A)).toEqual(['finalAttack', 'finalAttack']);
  expect(game.wounds(B)).toEqual(['counterAttack', 'finalAttack']);
});

test('V-44 the shares are redone when a hero comes or goes, or a creature dies', () => {
  const game = scenario('[A 4dog]-[B]');
  const sizes = () => shares(game).map((foes) => foes.length);
  expect(sizes()).toEqual([4, 0]);
  game.move(B, 'west');
  expect(sizes()).toEqual([2, 2]);
  const kills = foesOf(game.board, game.hero(B)).map(({ id }) => id);
  game.fight(B, { cube: 1, bullet: 6 }).spend(B, { kills });
  expect(sizes()).toEqual([1, 1]);
  game.move(A, 'east');
  expect(sizes()).toEqual([0, 2]);
});

test('vector 15, V-44 one who takes all 3 loses a piece a throw, and the other may shoot', () => {
  const game = scenario('[A B 3zombie]');
  const [{ id: creature }] = foesOf(game.board, game.hero(B));
  const shot = { type: 'shoot', at: '1,1', loadout: { cube: 1 } };
  expect(game.refusal(B, { type: 'acceptRelief', creature })).toBe('notOffered');
  expect(game.refusal(B, { type: 'offerRelief', creature })).toBe('notTheirs');
  game.send(A, { type: 'offerRelief', creature });
  expect(game.refusal(A, { type: 'acceptRelief', creature })).toBe('notOffered');
  expect(game.refusal(B, shot)).toBe('inCombat');

  game.send(B, { type: 'acceptRelief', creature });
  expect(shares(game)).toEqual([repeat('zombie', 3), []]);
  expect(game.refusal(B, shot)).toBeUndefined();
  expect(successes(game.fight(A, { cube: 1, bullet: 5 }))).toBe(4);
  game.spend(A, { dodges: game.ids('zombie') });
  expect(successes(game.fight(A, { cube: 1, bullet: 5 }))).toBe(4);
});

test('vector 16, V-45 joint throws of 4 and 6 kill the zombie and dodge the Boss', () => {
  const game = scenario('[A B boss:blastproof zombie]').throw(A, offer(4)).throw(B, join(6));
  expect(game.board.creatures.c1.card).toMatchObject({ hitPoints: 4, damage: 3 });
  expect(successes(game)).toBe(9);
  game.spend(A, { kills: game.ids('zombie'), dodges: game.ids('boss') });
  expect([game.wounds(A), game.wounds(B)]).toEqual([[], []]);
  game.endClock();
  expect([game.wounds(A), game.wounds(B)]).toEqual(repeat(['finalAttack', 'finalAttack'], 2));
});

test('V-45 damage is split evenly, rounded up, and shields come after the split', () => {
  const game = scenario('[A B 3dog]', { B: { shield: 1 } });
  game.throw(A, offer(0)).throw(B, join(0)).spend(A);
  expect([game.wounds(A).length, game.wounds(B).length]).toEqual([2, 1]);
});

test('V-45 the others have 3 s to join, and the one who offered spends', () => {
  const game = scenario('[A B C 3dog]').throw(A, offer(2)).wait(2999).throw(B, join(2));
  expect(game.refusal(A, NOTHING)).toBe('stillJoining');
  expect(game.wait(1).refusal(C, join(2))).toBe('noOffer');
  expect(game.refusal(B, NOTHING)).toBe('notSpender');
  expect(successes(game)).toBe(3);
  game.spend(A);
  expect([A, B, C].map((seat) => game.wounds(seat).length)).toEqual([1, 1, 0]);
});

test('V-45 three heroes lose 1 success in all, and an offer nobody joins loses none', () => {
  const all = scenario('[A B C 3dog]').throw(A, offer(2)).throw(B, join(2)).throw(C, join(2));
  expect(successes(all)).toBe(5);
  const alone = scenario('[A B 2dog]-[C]').throw(A, offer(2));
  expect(alone.refusal(C, join(2))).toBe('noOffer');
  expect(successes(alone.wait(3000))).toBe(2);
});

test('V-45 a joint dodge also covers either hero who then flees', () => {
  const game = scenario('[A B 2dog]-[ ]').throw(A, offer(2)).throw(B, join(1));
  game.spend(A, { dodges: game.ids('dog') });
  expect(game.move(B, 'east').wounds(B)).toEqual(['flight']);
});

test('V-44 an open throw keeps its creature when a team-mate kills another', () => {
  const game = scenario('[A B 2dog]');
  const foeOf = (seat) => Object.values(game.board.creatures).find(({ foe }) => foe === seat).id;
  const [mine, theirs] = [foeOf(A), foeOf(B)];
  game.fight(A, { cube: 2, bullet: 3 }).fight(B, { cube: 2, bullet: 3 });
  game.spend(A, { kills: [mine] }).spend(B, { kills: [theirs] });
  game.expectMap('[A B]');
});

test('V-39 V-44 the counter-attack comes from those thrown at, whoever comes or goes meanwhile', () => {
  const joined = scenario('[B blooder]-[A]').fight(B, { cube: 1 }).move(A, 'west').spend(B);
  expect([joined.wounds(A), joined.wounds(B)]).toEqual([[], ['counterAttack', 'counterAttack']]);

  const deserted = scenario('[A B 2blooder]-[ ]').fight(B, { cube: 1 }).move(A, 'east').spend(B);
  expect(deserted.wounds(B)).toHaveLength(2);
  expect(Object.values(deserted.board.creatures).map(({ foe }) => foe)).toEqual([B, B]);
});

test('V-44 a team-mate’s kill puts no penalty on a throw already made', () => {
  const game = scenario('[A B 3dog]').fight(A, { cube: 2, bullet: 3 });
  const foesOf = (seat) => game.ids('dog').filter((id) => game.board.creatures[id].foe === seat);
  game.fight(B, { cube: 1, bullet: 3 }).spend(B, { kills: foesOf(B) });
  game.spend(A, { kills: foesOf(A) }).expectMap('[A B]');
});
