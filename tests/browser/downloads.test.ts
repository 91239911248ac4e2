import { expect } from 'vitest';
import { browserTest } from '#tests/support/browser.ts';
import { measureDownloads } from '#tests/support/downloads.ts';

browserTest('the pages keep to their sizes, and load nothing from another host', async () => {
  const { frontPage, withTable, ownHost } = await measureDownloads();
  expect(frontPage.kilobytes).toBeLessThanOrEqual(100);
  expect(withTable.kilobytes).toBeLessThanOrEqual(450);
  expect([frontPage.hasPixi, withTable.hasPixi]).toEqual([false, true]);
  expect(withTable.hosts).toEqual([ownHost]);
});
