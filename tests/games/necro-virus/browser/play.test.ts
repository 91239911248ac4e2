import { expect } from 'vitest';
import { placeName } from '#client/games/necro-virus/nouns.ts';
import { advice } from '#shared/games/necro-virus/ai/advice.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import { awaitedSeat } from '#shared/games/necro-virus/figures.ts';
import { scoreOf } from '#shared/games/necro-virus/missions/scores.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { expectTextToFit, LONG_NAME } from '#tests/client/browser/text-fit.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position, TestGame } from '../support/game.ts';
import { tableAt } from './table.ts';

const real = (mission, layout) => position({ map: 'real', options: { mission }, ...layout });

browserTest('each action takes its few taps on a phone', async () => {
  const game = real('beginning', {
    hans: 'A1',
    tina: 'C2',
    amara: 'E3',
    boris: 'M13 1',
    zombies: 'E5 G2',
    cards: ['supplies1'],
    depot: { ammo: 5 },
    asked: ['horde'],
  });
  const table = await tableAt(game, [20, 2, 20]);
  const [player, rival] = [await table.sit(0), await table.sit(1)];
  const taking = async (taps, act, outcome) => {
    player.taps = 0;
    await act();
    await table.shows(outcome);
    expect(player.taps).toBe(taps);
  };
  await taking(1, () => player.press(/^Scrounge/), { players: [{ emptied: 1 }, {}] });
  await player.sees('Tina · 4 AP');
  await taking(
    2,
    async () => {
      await player.tapMap('C4');
      await player.sees('25% to be detected on stopping here. Then 1 zombie would come');
      await audit(player, 'necro route', PHONE);
      await player.tapMap('C4');
    },
    { activation: { survivor: 'tina', moved: 2 } },
  );
  await taking(
    3,
    async () => {
      await player.press(/^Amara/);
      await player.tapMap('G2');
      await audit(player, 'necro attack', PHONE);
      await player.press(/^Pump Shotgun Kill 25%/);
    },
    { activation: { survivor: 'amara', attacks: 0 } },
  );
  await taking(1, () => player.press('End turn'), { mover: 1 });
  await rival.press('End turn');
  await rival.sees('Your zombies hunt');
  await audit(rival, 'necro horde', PHONE);
  await rival.press(/^G2 to/, 'Let them loose');
  await table.shows({ round: 2 });
});

browserTest('a vehicle is boarded, and driven through a zombie', async () => {
  const layout = {
    hans: 'G7 detected',
    tina: 'F7',
    boris: 'M13 1',
    vehicles: { tank: 'G7' },
    zombies: 'G5 G1',
    depot: { fuel: 6, munitions: 5 },
  };
  const game = real('airdrop', layout);
  const table = await tableAt(game, [15]);
  const player = await table.sit(0, { ...DESKTOP, motion: true });
  await player.press(/^Tina/);
  for (const _ of [1, 2]) await player.tapMap('G7');
  await player.sees('Hans · 4 AP');
  await player.tapMap('G5');
  await player.picture('necro driving');
  for (const _ of [1, 2]) await player.press(/^Drive 2 tiles.*rams 1 zombie/);
  await player.sees('Where does a zombie land?');
  await player.tapMap('H5');
  await player.press('There');
  await table.shows({ zombies: [{ tile: game.at('H5'), prone: true }, {}] });
  await player.sees('The Drive has 6 tiles left');
  await player.page.keyboard.press('ArrowUp');
  await player.button(/^Drive 1 tile/).waitFor();
  await player.page.keyboard.press('Enter');
  await table.shows({ vehicles: [{ tile: game.at('G4') }], players: [{ depot: { fuel: 3 } }, {}] });
});

browserTest(
  'two players play a versus mission to its scores',
  async () => {
    const table = await tableAt(TestGame.start(2, { mission: 'airdrop' }));
    const players = [await table.sit(0, DESKTOP), await table.sit(1, DESKTOP)];
    while (!table.board().ending) {
      const board = structuredClone(table.board());
      const [player, command] = [players[awaitedSeat(board)], advice(board, awaitedSeat(board))];
      const survivor = board.survivors.find(({ id }) => id === command.survivor);
      const isPlayed =
        (command.type === 'move' || command.type === 'scrounge') && survivor.points === 4;
      if (isPlayed) await player.press(new RegExp(`^${survivor.id}: 4 AP`, 'i'));
      if (board.prompt) await player.page.locator('.dock-prompt .primary').click();
      else if (!isPlayed) await player.press('End turn');
      else if (command.type === 'scrounge') await player.press(/^Scrounge/);
      else {
        await player.tapMap(placeName(board.town, command.path.at(-1)));
        await player.press(/^(Move|Sneak) /);
      }
      await table.shows({ moves: board.moves + 1 });
    }
    const scores = [0, 1]
      .map((seat) => scoreOf(table.board(), seat))
      .sort((one, other) => other - one);
    for (const { page } of players)
      await expect
        .poll(() => page.locator('.results .score').allTextContents())
        .toEqual(scores.map(String));
    await players[0].sees(/\d+ resources: \d+/);
    await expectTextToFit(players[0], 'necro ending');
  },
  300_000,
);

browserTest('the coach takes a newcomer from the first scrounge to the next room', async () => {
  const table = await tableAt(
    real('lesson', { seats: 1, hans: 'A1', tina: 'A1', cards: ['supplies1'] }),
  );
  const player = await table.sit(0);
  await player.sees('It takes all 4 action points');
  await player.page.locator('.button[data-coached]').click();
  await player.sees('tap the marked tile');
  await audit(player, 'necro coach', PHONE);
  const { moves } = table.board();
  await player.press('Hint');
  await player.page.locator('.button[data-coached]').click();
  await table.shows({ moves: moves + 1, activation: { survivor: 'tina' } });
});

browserTest('the lobby picks the mission and the teams', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const { id, token } = await server.createTable({ game: 'necro-virus' });
  const host = await Visitor.seated(server.url, id, token, PHONE);
  await host.press(/^Turf/);
  await host.sees('needs at least two players');
  await host.press('Add a bot', 'Mint Team Moon', 'Start the game');
  await host.sees('pick a figure of the other team');
  await audit(host, 'necro lobby', PHONE);
  await host.press('Rose Team Sun', 'Start the game');
  await host.sees('Pick your start');
});

browserTest(
  'every mission fits at every size',
  async () => {
    for (const mission of MISSION_IDS) {
      const game = TestGame.start(MISSIONS[mission].players.at(-1), { mission }).playOn(
        ({ board }) => board.round >= 4 && board.mover === 0 && !board.prompt,
      );
      const player = await (await tableAt(game, [], LONG_NAME)).sit(0);
      await player.page.locator('.map canvas').waitFor();
      await expectTextToFit(player, `necro ${mission}`, ['End turn']);
      await player.page.close();
    }
  },
  180_000,
);
