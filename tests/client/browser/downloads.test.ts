import { expect } from 'vitest';
import { browserTest } from '#tests/support/browser.ts';
import { MEASURED_GAMES, measureDownloads } from '#tests/support/downloads.ts';

for (const game of MEASURED_GAMES) {
  browserTest(`${game} keeps to its size, and loads nothing of another game or host`, async () => {
    const { frontPage, withTable, ownHost } = await measureDownloads(game);
    expect(frontPage.kilobytes).toBeLessThanOrEqual(100);
    expect(withTable.kilobytes).toBeLessThanOrEqual(450);
    expect(frontPage).toMatchObject({
      hasPixi: false,
      hasColyseus: false,
      codeOf: [],
      stylesOf: [],
    });
    expect(withTable).toMatchObject({
      hasPixi: game !== 'after-the-virus',
      hasColyseus: true,
      codeOf: [game],
      stylesOf: [game],
    });
    expect(withTable.hosts).toEqual([ownHost]);
  });
}
