import { expect, it } from 'vitest';
import { snapshot } from '#client/shell/connection/snapshot.ts';
import { A, scenario } from '#tests/games/virus/support/scenario.ts';
import { served } from '#tests/games/virus/support/served.ts';

it('a snapshot equals the decoded state, and shares what a patch left alone', async () => {
  const game = scenario('[start A B]-[red dog]-[blue]');
  const { players } = await served(game);
  const [player] = players;
  const before = snapshot(player.room.state, undefined);
  const copy = structuredClone(before);
  expect(await player.play(game.step(A, 'east'), 'turn 1')).toEqual({ ok: true });
  const after = snapshot(player.room.state, before);

  expect(after).toEqual(player.room.state.toJSON());
  expect(after.board.heroes[A].cell).toBe('1,0');
  expect(before).toEqual(copy);
  expect(after.table).toBe(before.table);
  expect(after.board.heroes[1]).toBe(before.board.heroes[1]);
  expect(after.board.rooms['2,0']).toBe(before.board.rooms['2,0']);
  expect(snapshot(player.room.state, after)).toBe(after);
});
