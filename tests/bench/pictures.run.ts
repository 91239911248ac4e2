import { tableAt as cardTableAt, tapCard } from '#tests/games/after-the-virus/browser/table.ts';
import { position as cardsAt } from '#tests/games/after-the-virus/support/game.ts';
import { tableAt as townAt } from '#tests/games/necro-virus/browser/table.ts';
import { position as inTown } from '#tests/games/necro-virus/support/game.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { showcase } from '#tests/games/virus/support/showcase.ts';
import { tableAt } from '#tests/games/zombie-plague/browser/table.ts';
import { horde, position } from '#tests/games/zombie-plague/support/position.ts';
import { browserTest, DESKTOP, PHONE } from '#tests/support/browser.ts';

const JPEG = { type: 'jpeg', quality: 88, animations: 'disabled' } as const;

browserTest('the front page’s picture of Virus', async () => {
  const { player } = await sitDownAt(showcase(), { viewport: { ...DESKTOP, density: 1 } });
  await player.page.evaluate(() => {
    document.body.style.background = '#070b0f';
    for (const overlay of document.querySelectorAll<HTMLElement>(
      '.map-window, .dock-column, .sidebar, .top-bar',
    ))
      overlay.style.visibility = 'hidden';
  });
  await player.settle();
  const clip = { x: 200, y: 100, width: 1000, height: 620 };
  await player.page.screenshot({
    ...JPEG,
    quality: 72,
    clip,
    path: 'client/games/virus/picture.jpg',
  });
});

browserTest('a throw on a phone', async () => {
  const { player } = await sitDownAt(showcase({ '1,2': 'zombie dog blooder' }), {
    viewport: { ...PHONE, density: 2 },
    misses: 1,
  });
  await player.tapMap('Move west');
  await player.press('More: cubes to throw', 'Throw');
  await player.sees('Split by hand');
  await player.page.locator('.sum').tap();
  await player.settle();
  await player.page.screenshot({ ...JPEG, path: 'docs/phone.jpg' });
});

browserTest('Zombie Plague, for the README and the front page', async () => {
  const siege = position(
    {
      h0: 'K6 north shotgun medPak',
      h1: 'F7 west baseballBat carKeys wound',
      h2: 'F11 south',
      h3: 'H5 north pistol empty bandages',
      ...horde(['F12', 'F13', 'E13', 'G13', 'C14']),
      ...horde(['N7', 'O7', 'O8'], 'west', 6),
      z9: 'K3 south',
      z10: 'C7 east',
    },
    { board: { round: 6, barricades: ['F5F4', 'H5H4', 'F11F12'], searched: ['D5', 'D9', 'G8'] } },
  );
  const player = await (await tableAt(siege)).sit(0, { ...DESKTOP, density: 1 });
  await player.tapMap('Attack Zombie 9 at K3');
  await player.settle();
  await player.page.screenshot({ ...JPEG, path: 'docs/zombie-plague.jpg' });
  const clip = { x: 440, y: 170, width: 560, height: 420 };
  const path = 'client/games/zombie-plague/picture.jpg';
  await player.page.screenshot({ ...JPEG, quality: 60, clip, path });
});

browserTest('After the Virus, for the README, the front page and How to play', async () => {
  const mine = {
    options: { mission: '2C' },
    turn: 6,
    hand: 'run survivor safeHouse',
    prepared: 'revolver+magazine+bandage spikePit survivor',
    unprepared: 'shotgun',
    scouted: 'chainsaw sheepdog radioMast bicycle',
    attackers: '2 1',
    discard: '1 antidote',
    deck: 'harpoon 3 run',
    has: { wave: 3, saved: 2 },
  };
  const table = await cardTableAt(
    cardsAt(mine, { attackers: '3', hand: 'run', has: { wounds: ['leg'] } }),
  );
  const player = await table.sit(0, { ...DESKTOP, density: 1 });
  const shoot = async (path, clip?, quality = 70) => {
    await player.page.mouse.move(0, 0);
    await player.settle();
    await player.page.screenshot({ ...JPEG, quality, path, clip });
  };
  await tapCard(player, 'spikePit');
  await shoot('docs/after-the-virus.jpg', undefined, 85);
  await player.press('Put it down');
  await shoot(
    'client/games/after-the-virus/picture.jpg',
    { x: 300, y: 240, width: 660, height: 400 },
    60,
  );
  await player.page.setViewportSize({ width: 720, height: 420 });
  await shoot('docs/diagrams/cards-table.jpg');
  for (const [card, name] of [
    ['shotgun', 'paying'],
    ['spikePit', 'aiming'],
  ]) {
    await tapCard(player, card);
    await shoot(`docs/diagrams/cards-${name}.jpg`);
  }
});

browserTest('Necro Virus, for the README, the front page and How to play', async () => {
  const game = inTown({
    map: 'real',
    hans: 'F6',
    amara: 'C5',
    keiko: 'H8 detected',
    boris: 'J5 1',
    greta: 'K9 1 bitten',
    vehicles: { tank: 'H8' },
    cargo: ['F9'],
    zombies: 'H4 G5 I6 F3 H11 B7 K7 E8- L3 C11',
    depot: { rations: 5, ammo: 7, fuel: 6, material: 1 },
    board: { round: 5 },
  });
  const player = await (await townAt(game)).sit(0, { ...DESKTOP, density: 1 });
  const shoot = async (path, clip?, quality = 70) => {
    await player.page.mouse.move(0, 0);
    await player.settle();
    await player.page.screenshot({ ...JPEG, quality, path, clip });
  };
  const around = (y) => ({ x: 440, y, width: 540, height: 360 });
  await player.tapMap('F4');
  await shoot('docs/diagrams/necro-moving.jpg', around(170));
  await player.tapMap('I6');
  await shoot('docs/diagrams/necro-shooting.jpg', around(200));
  await shoot('docs/necro-virus.jpg', undefined, 85);
  await shoot('client/games/necro-virus/picture.jpg', around(230), 60);
  await player.press('Cancel', /^Keiko/);
  await player.tapMap('H11');
  await shoot('docs/diagrams/necro-driving.jpg', around(430));
});
