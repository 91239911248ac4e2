import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { zombiePlague } from '#server/games/zombie-plague/game.ts';
import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { withLuckyThrows } from '#tests/games/virus/browser/position.ts';
import { NO_PURCHASE } from '#tests/games/virus/support/game.ts';
import { position } from '#tests/games/virus/support/scenario.ts';
import { playAccepted, suggestion } from '#tests/games/virus/support/served.ts';
import { position as plaguePosition } from '#tests/games/zombie-plague/support/position.ts';
import { standingAs } from '#tests/games/zombie-plague/support/served.ts';
import { BUILT_CLIENT } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { FIREFOX, startFirefox } from '#tests/support/other-browsers/firefox.ts';
import { Guest } from '#tests/support/other-browsers/remote.ts';
import { startWebKit, WEBKIT, XVFB } from '#tests/support/other-browsers/webkit.ts';
import { testWith } from '#tests/support/programs.ts';
import { startTestServer } from '#tests/support/server.ts';

const BROWSERS = [
  ['Firefox', testWith(FIREFOX), startFirefox],
  ['WebKit', testWith(WEBKIT, XVFB), startWebKit],
];

async function joinByLink(guest: Guest, server, id: string, name: string) {
  await guest.open(`${server.url}/t/${id}`);
  await guest.sees(/You are invited/);
  await guest.type(...'Grace', 'Enter');
  await guest.press(/^I am ready/);
  await guest.look(`${name} lobby`);
}

async function watchTheReplay(guest: Guest, name: string, lastWords: RegExp) {
  await guest.look(`${name} ending`);
  await guest.press(/^Replay$/, /^Step back$/);
  await guest.look(`${name} replay`);
  await guest.press(/^Summary$/);
  await guest.sees(lastWords);
  await guest.reload();
}

async function playVirus(guest: Guest, server, wall: ManualClock, name: string) {
  const { id, token } = await server.createTable();
  const ada = await server.connect(id, token);
  await joinByLink(guest, server, id, name);
  await ada.ask('start');
  const shows = (grace) =>
    expect.poll(() => ada.board.heroes[1], { timeout: 30_000 }).toMatchObject(grace);
  const runClock = async () => {
    await guest.press(/^Ready$/);
    await ada.until(() => ada.seat.view.prompt?.kind === 'ready');
    await playAccepted(ada, suggestion(ada));
    await ada.until(() => ada.board.phase === 'countdown');
    wall.advance(COUNTDOWN_MS);
    await ada.until(() => ada.board.phase === 'realTime');
    await playAccepted(ada, { type: 'done', done: true });
  };
  await runClock();
  await guest.press(/^Move east$/, /^More: cubes/);
  await guest.look(`${name} fight`);
  await guest.type('Enter');
  await guest.sees(/Split by hand/);
  await guest.look(`${name} throw`);
  await guest.press(/Kill a dog/, /^Explore east$/);
  await guest.look(`${name} explore`);
  await guest.press(/^Lay blue cross/);
  await shows({ cell: '2,0', stock: { cube: 5 } });
  await guest.type('s');
  await guest.press(/^Done/, /^Accept the rest$/, /^Empty$/, /^More: bullet$/);
  await guest.reload();
  await guest.sees(/Supply locker/);
  await guest.look(`${name} shop`);
  await guest.press(/^Buy$/);
  await shows({ stock: { bullet: 7 } });
  await playAccepted(ada, NO_PURCHASE);
  await guest.press(/^Keep them$/, /^Keep it$/);
  await runClock();
  await guest.press(/^Done/);
  await guest.sees(/Time ran out/);
  await watchTheReplay(guest, name, /Rooms laid/);
}

async function playZombiePlague(guest: Guest, server, options, name: string) {
  const { id, token } = await server.createTable({ game: 'zombie-plague', options });
  const ada = await server.connect(id, token);
  await guest.open(`${server.url}/t/${id}`);
  await guest.press(/^Take a seat$/);
  await guest.sees(/I am ready/);
  const alan = await server.connect(id, await server.sit(id, 'Alan'));
  await ada.ask('start');
  const shows = (board) => expect.poll(() => ada.board, { timeout: 30_000 }).toMatchObject(board);
  await guest.doubleClick(/^Menu$/);
  expect(await guest.run(() => document.querySelector('.menu').matches(':popover-open'))).toBe(
    true,
  );
  await guest.type('Escape');
  await guest.press(/^Search the bookcase$/);
  await guest.reload();
  await guest.sees(/Search the bookcase/);
  await guest.look(`${name} plan`);
  await guest.press(/^Search now$/);
  await shows({ searched: ['D5'] });
  await guest.sees(/finds: Pistol/);
  await guest.type('ArrowRight');
  await guest.press(/^End turn$/, /^End it$/);
  await shows({ mover: 2 });
  await alan.play({ type: 'concede', conceding: true }, zombiePlague.stage(alan.board));
  await guest.sees(/The humans win/);
  await watchTheReplay(guest, name, /Zombies killed/);
}

for (const [name, browserTest, start] of BROWSERS) {
  browserTest(`${name} joins by link, plays each game, reloads and opens the replay`, async () => {
    const { board, vault } = position('[start A B]-[red dog]-', {
      A: { lastTurn: 2 },
      B: { lastTurn: 2 },
    });
    const plague = plaguePosition(
      { h0: 'A14 north', h3: 'E5 west', z1: 'A2 north' },
      { seats: 3, turn: 'h3', cards: ['pistol'] },
    );
    const games = [
      withLuckyThrows({ ...virus, start: () => structuredClone({ board, vault }) }),
      standingAs(plague, []),
    ];
    const wall = new ManualClock();
    const server = await startTestServer({ wall, games, clientDirectory: BUILT_CLIENT });
    const guest = new Guest(await start());
    await guest.open(server.url);
    await guest.sees(/Play solo/);
    await guest.look(`${name} front page`);
    await playVirus(guest, server, wall, `${name} virus`);
    await playZombiePlague(guest, server, plague.options, `${name} plague`);
    expect(server.logged).toEqual([]);
  });
}
