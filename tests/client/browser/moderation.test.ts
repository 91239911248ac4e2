import { expect } from 'vitest';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit } from './audit.ts';
import { hostAs, invitationOf, say, sitAs, timesSeen } from './people.ts';

const serve = () => startTestServer({ wall: new ManualClock(), clientDirectory: BUILT_CLIENT });

browserTest('a host deletes a line, blocks its writer and replaces the invitation', async () => {
  const host = await hostAs('Ada', (await serve()).url, PHONE);
  const first = await invitationOf(host);
  const pest = await sitAs(await Visitor.arrive(first), 'Pest');
  await say(pest, 'Something rude');
  await host.press(/^Delete this line/);
  await host.sees('Delete it for everyone?');
  await host.press(/^Delete this line/);
  await pest.page.getByText('Something rude').waitFor({ state: 'detached' });

  await audit(host, 'hosting', PHONE);
  await host.press('Block', /^Remove, and keep out/);
  await pest.press('Look at the table', 'Take a seat');
  await pest.sees('The host has blocked you.');
  await host.press('Replace the invitation', /^The old link will let nobody in/, 'Unblock Pest');
  await pest.sees('The host has replaced this invitation');
  await host.page.waitForURL(({ href }) => href !== first);
  await pest.page.goto(await invitationOf(host));
  await sitAs(pest, 'Reformed');
});

browserTest('a muted spectator stays muted when they come back', async () => {
  const server = await serve();
  const { id, watchId, token } = await server.createTable();
  const [pest, other] = [
    await Visitor.arrive(`${server.url}/t/${watchId}/watch`),
    await Visitor.arrive(`${server.url}/t/${watchId}/watch`),
  ];
  await pest.page.getByLabel('Your name').fill('Pest');
  await say(pest, 'First');
  await other.press('Mute Pest');
  await pest.page.evaluate(() => localStorage.clear());
  await pest.page.reload();
  await expect
    .poll(() => pest.page.getByLabel('Your name').inputValue(), { timeout: 30_000 })
    .toBe('Pest');
  await say(pest, 'Second');
  await pest.sees('Second');
  await (await server.connect(id, token)).say('Third');
  await other.sees('Third');
  expect(await timesSeen(other, /First|Second/)).toBe(0);
});
