import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit } from './audit.ts';

async function leaveTheLab(player) {
  await player.tapMap('Take the way out');
  await player.press('Leave for good');
}

browserTest(
  'the daily lab ends in a score to share, and a board whose replays must be earned',
  async () => {
    const { board, vault } = scenario('[start A]-[red]', { board: { wayOpen: true } });
    const games = [{ ...virus, start: () => structuredClone({ board, vault }) }];
    const server = await startTestServer({
      games,
      wall: new ManualClock(Date.UTC(2027, 0, 8)),
      clientDirectory: BUILT_CLIENT,
    });
    const ada = await Visitor.arrive(server.url, PHONE);
    await ada.press(/^Daily lab The same/, /hint/i);
    await ada.sees('Your daily score will be marked');
    await ada.press(/hint/i);
    await ada.page.getByRole('region', { name: /hint/i }).waitFor();
    await leaveTheLab(ada);
    const shared = await ada.page.getByLabel('To paste in a chat').inputValue();
    expect(shared.split('\n')).toEqual([
      'Virus Lab: Daily lab, 2027-01-08',
      '🟩⬛⬛⬛ 100 points',
      'Solo · with hints',
      `${server.url}/daily/virus`,
    ]);
    await ada.page.getByLabel('Show me on the board as Hero').check();
    await ada.page.getByLabel('Your name').fill('Ada');
    await ada.press('Use this name');
    await ada.picture('daily ending');

    const grace = await Visitor.arrive(shared.split('\n').at(-1));
    await grace.sees('Ada');
    expect(await grace.link('Replay').count()).toBe(0);
    await grace.press('Play it solo');
    await leaveTheLab(grace);
    await grace.sees('place 1 of 2');
    await audit(grace, 'daily ending', DESKTOP);
    await ada.follow('Today’s board');
    await ada.sees('Unnamed');
    await audit(ada, 'daily board', PHONE);
    await ada.follow('Replay');
    await ada.button('Summary').waitFor();
  },
);
