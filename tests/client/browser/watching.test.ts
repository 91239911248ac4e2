import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { say, timesSeen } from './people.ts';

browserTest('a ping takes two taps and no cube, and a muted player is not heard', async () => {
  const { player, mates, shows } = await sitDownAt(scenario('[start A B]-[red]'));
  const room = await player.centreOf('Move east');
  await player.press('Ping a room');
  await player.page.mouse.click(room.x, room.y);
  await shows({ heroes: [{ cell: '0,0', ping: { cell: '1,0' }, stock: { cube: 10 } }, {}] });
  await mates[0].room.request('say', { text: 'Not that way' });
  await player.sees('Not that way');
  await player.picture('ping');

  await player.press('Chat', 'Mute Grace');
  await mates[0].room.request('say', { text: 'Listen to me' });
  await player.page.getByLabel('Message').press('ArrowRight');
  await say(player, 'Peace at last');
  await player.sees('Peace at last');
  expect(await timesSeen(player, /Not that way|Listen to me/)).toBe(0);
  await player.press('Unmute Grace');
  await player.sees('Listen to me');
  await player.picture('chat');
  await shows({ heroes: [{ cell: '0,0' }, {}] });
});

browserTest('a spectator follows a hero and sees them throw, until the host says no', async () => {
  const { player, server, id, watchId } = await sitDownAt(scenario('[start B]-[red A zombie]'));
  const watcher = await Visitor.arrive(`${server.url}/t/${id}/watch`, PHONE);
  await watcher.press(/^Follow Ada/);
  expect(watcher.page.url()).toBe(`${server.url}/t/${watchId}/watch`);
  await player.press('Throw');
  await watcher.sees('Ada throws');
  await watcher.picture('spectator-phone');

  await player.press('Menu');
  await player.page.getByLabel(/^Spectators/).selectOption('Off');
  await watcher.press('Try again');
  await watcher.sees('The host has turned spectators off.');
});

browserTest(
  'a broadcast has no code in its address or its page, and nothing to press',
  async () => {
    const { server, id, watchId } = await sitDownAt(scenario('[start A B]-[red]-[blue dog]'));
    const stream = await Visitor.arrive(`${server.url}/t/${watchId}/broadcast`);
    await stream.sees('Grace');
    await stream.page.reload();
    await stream.page.locator('.map canvas').waitFor();
    await stream.picture('broadcast');
    expect(stream.page.url()).toBe(`${server.url}/broadcast`);
    expect(await stream.page.content()).not.toMatch(new RegExp(`${id}|${watchId}`));
    expect(await stream.page.locator('button, input, a').count()).toBe(0);
  },
);

browserTest('a finished table offers its ending, its replay and a new table', async () => {
  const played = scenario('[start A antidote]-[red]', { board: { wayOpen: true } });
  const { player, server, id } = await sitDownAt(played);
  const visitor = await Visitor.arrive(`${server.url}/t/${id}/replay`);
  await visitor.sees('A game can be replayed once it has ended.');
  await player.press(/^Antidote/);
  await player.tapMap('Take the way out');
  await player.press('Leave for good');
  await player.sees('Victory');

  await visitor.page.goto(`${server.url}/t/${id}`);
  await visitor.sees('This game has ended.');
  for (const offer of ['See how it ended', 'Create a new table'])
    await visitor.button(offer).waitFor();
  await visitor.picture('ended');
  await visitor.press('Watch the replay');
  await visitor.sees('Victory');
  await visitor.press('Step back');
  await visitor.sees('Ada has it');
  expect(await timesSeen(visitor, 'Victory')).toBe(0);
  await visitor.picture('replay');
});
