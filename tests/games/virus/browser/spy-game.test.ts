import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import {
  hostAs,
  readRole,
  say,
  sitAs,
  startClock,
  timesSeen,
  typeCode,
} from '#tests/client/browser/people.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position } from '../support/scenario.ts';

const EAST_OF_START = 14;

/** A Lab lacks its last card, which the spy holds. Just one room lies west of Start. */
const stacked = {
  ...virus,
  start({ spy }) {
    const { board, vault } = position(
      `
      [exit]    .           .       -[blue southWest]-[exit]
                            |                |
         .      .    [red northEast]-[yellow northWest]
                            |
         .   [green]-[start A B C]-[red]`,
      {
        spy,
        roles: ['loyal', 'spy', 'loyal'],
        clues: [EAST_OF_START],
        B: { display: ['green cross southEast', 'red bend', 'blue tee'] },
        board: { wayOpen: true },
      },
    );
    return structuredClone({ board, vault });
  },
};

async function holding(player, name, look) {
  await player.button(name).hover();
  await player.page.mouse.down();
  const seen = await look();
  await player.page.mouse.up();
  return seen;
}

/** The size and paint of the card that shows a role. */
function lookOfRole(player, role) {
  return holding(player, 'Hold to read your role', async () => {
    await player.sees(role);
    await player.picture(role);
    return player.page.locator('.secrets').evaluate((card) => {
      const { background, color, height } = getComputedStyle(card);
      return { background, color, height };
    });
  });
}

async function leave(player) {
  await player.tapMap('Take the way out');
  await player.press('Leave for good');
}

browserTest('three players and a spectator go through a spy game with a false claim', async () => {
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games: [stacked], clientDirectory: BUILT_CLIENT });
  const [grace, alan] = [await Visitor.arrive(server.url), await Visitor.arrive(server.url, PHONE)];

  const ada = await hostAs('Ada', server.url);
  await ada.page.getByLabel('Spy mode').click();
  await ada.sees('A spy game needs two heroes or more');
  await ada.page.getByLabel('List it on the front page').click();
  await grace.sees('Easy · spy mode');
  await grace.picture('front-page');
  await grace.press('Sit down');
  await sitAs(grace, 'Grace');
  const code = await ada.page.locator('.code').innerText();
  await alan.picture('front-page-phone');
  await typeCode(alan, ` ${code.toLowerCase().replaceAll('-', ' ')} `);
  await sitAs(alan, 'Alan');
  await alan.press('Astronaut', 'I am ready');
  await grace.press('I am ready');
  await ada.sees('Everyone is ready.');
  await say(grace, 'I am not the spy <b>honest</b>');
  await alan.sees('I am not the spy <b>honest</b>');
  await ada.picture('spy-lobby');
  await alan.picture('spy-lobby-phone');
  await ada.press('Start the game');

  const watcher = await Visitor.arrive(server.url);
  await watcher.press('Watch', 'Chat');
  await watcher.page.getByLabel('Your name').fill('Linus');
  await say(watcher, 'It is Grace');
  await watcher.sees('It is Grace');
  await alan.sees('Your role is secret');
  await alan.picture('role-phone');
  expect(await alan.button('I have read it').getAttribute('aria-disabled')).toBe('true');
  expect(await lookOfRole(grace, 'You are the spy')).toEqual(
    await lookOfRole(ada, 'You are loyal'),
  );
  expect(await timesSeen(grace, /You are the spy/)).toBe(0);

  for (const player of [ada, grace, alan]) await readRole(player);
  await startClock(wall, [ada, grace, alan]);
  await grace.tapMap('Move north');
  await grace.tapMap('Explore north');
  await grace.press(/completes a Lab/);
  await holding(grace, 'Hold to read it', async () => {
    await grace.sees('East of Start');
    await grace.picture('hidden-clue');
  });
  await grace.press('Keep it', 'Claim', 'Where it lies');
  await grace.picture('claim');
  await grace.press('West of Start');
  for (const one of [ada, alan, watcher]) await one.sees('Grace says: West of Start');
  await ada.sees('In the green room 1 west, if the claims are true');
  await watcher.press('Close the chat', 'Follow Ada');
  await watcher.picture('spectator');
  await alan.picture('spy-phone');
  for (const one of [ada, grace, alan, watcher]) {
    expect(await one.page.content()).not.toContain('East of Start');
  }

  await ada.tapMap('Move west');
  await ada.sees('you learn whether it is real');
  await ada.picture('claimed-token');
  await ada.press(/^Antidote/);
  await watcher.sees('Grace’s clue is “East of Start”, not “West of Start”: a lie!');
  await alan.press('Suspect');
  await alan.picture('suspect-phone');
  await alan.press('Grace');
  await watcher.sees('Suspects Grace');
  await ada.tapMap('Move east');
  await grace.tapMap('Move south');
  await grace.button('Move east').waitFor();
  await grace.tapMap('Move south');
  for (const player of [grace, alan]) await leave(player);
  await ada.press('Chat');
  await ada.sees('I am not the spy');
  expect(await timesSeen(ada, 'It is Grace')).toBe(0);
  // His page's time stands still from before the end, so that a slow machine misses no stage.
  await alan.page.clock.install({ time: 0 });
  await alan.page.clock.pauseAt(8000);
  await leave(ada);
  for (const stage of [
    'Grace was suspected by Alan.',
    'Nobody was infected.',
    'It was Grace.',
    'Grace held “East of Start”',
  ]) {
    await expect
      .poll(
        async () => {
          await alan.page.clock.runFor(500);
          return (await alan.page.locator('.unmasking li').allTextContents()).at(-1) ?? '';
        },
        { timeout: 30_000 },
      )
      .toContain(stage);
    expect(await timesSeen(alan, /Defeat|The spy wins/)).toBe(0);
  }
  await alan.sees('The masks come off');
  await alan.page.clock.resume();
  await alan.picture('unmasking-phone');
  await grace.sees('Victory');
  for (const loyal of [ada, alan]) await loyal.sees('Defeat');
  for (const one of [ada, grace, alan, watcher]) {
    await one.sees('Grace, the spy, got out uninfected, and the antidote stayed inside');
    await one.sees('Lied: held “East of Start”, and claimed “West of Start”');
  }
  await ada.sees('It is Grace');
  await ada.picture('spy-ending');
  await alan.picture('spy-ending-phone');

  await grace.press('Rematch');
  await grace.sees('It starts by itself');
  for (const player of [ada, alan]) await player.press('Join the rematch');
  await watcher.press('Watch the rematch');
  for (const player of [ada, grace, alan]) await player.sees('Your role is secret');
  await watcher.sees('Alan is not ready yet');
  expect(server.logged).toEqual([]);
});
