import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { horde, OUTER_SEAL, position } from '#tests/games/zombie-plague/support/position.ts';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { gameIcons } from '../../scripts/icons.js';

/** Runs a game's drawing code on the front page, which has the fonts, and saves what it draws. */
async function drawDiagrams(game: string, positions) {
  const { outputFiles } = await build({
    entryPoints: [`tests/bench/diagrams/${game}.ts`],
    bundle: true,
    write: false,
    globalName: 'diagrams',
    loader: { '.jpg': 'empty', '.css': 'empty' },
    plugins: [gameIcons],
  });
  const { page } = await Visitor.arrive(
    (await startTestServer({ clientDirectory: BUILT_CLIENT })).url,
  );
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const boards = Object.fromEntries(
    Object.entries(positions).map(([name, { board }]) => [name, board]),
  );
  const drawn = await page.evaluate(
    `${outputFiles[0].text}; diagrams.draws(${JSON.stringify(boards)})`,
  );
  await mkdir('docs/diagrams', { recursive: true });
  for (const [name, picture] of Object.entries(drawn))
    await writeFile(`docs/diagrams/${name}.jpg`, picture, 'base64');
}

browserTest('the diagrams of Virus', async () => {
  const lab = scenario('-[green northEast]-[blue northWest A]-').arrange(({ board }) => {
    for (const one of Object.values(board.labs)) one.cluesPaid = 1;
  });
  const income = scenario(
    `
    [green cube]-[green cube]-[red A cube]
      |
    [green cube]-[green]     -[blue]`,
  ).arrange(({ board }) => {
    for (const room of Object.values(board.rooms)) if (room.cubes[0]) room.exploredBy = 0;
  });
  await drawDiagrams('virus', {
    lab,
    income,
    sight: scenario(`
      [blue zombie]
        |
      [green]
        |
      [yellow A]`),
    smell: scenario(`
      [blue zombie]
        |
      [green]-[red]
                |
         .    [yellow A]`),
    hearing: scenario(`
      .          [blue zombie]
                   |
      .          [green]-[red 2cube]
                           |
      .            .     [yellow 3cube]

      [start A]`),
  });
});

browserTest('the diagrams of Zombie Plague', () =>
  drawDiagrams('zombie-plague', {
    house: position(
      { h0: 'K6 north', h1: 'F7 west', ...horde(['F13', 'C14', 'K3']) },
      { board: { barricades: OUTER_SEAL } },
    ),
    facing: position({ h0: 'E5 west', h1: 'H6 south pistol', z1: 'H8 north' }),
    barricade: position(
      { h0: 'F10 south', ...horde(['F12', 'F13', 'E13', 'G13']) },
      { board: { barricades: ['F11F12'] } },
    ),
  }),
);
